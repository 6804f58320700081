package dev.enfilade.editor.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class BackgroundLaneTest {
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private final List<Object> heard = new ArrayList<>();
    private final BackgroundLane background = new BackgroundLane(waiting::add, Runnable::run, heard::add);

    @Test
    void aJobThatIsOvertakenWhileItWaitsNeverRuns() {
        background.submit(work -> "old", heard::add);
        background.submit(work -> "new", heard::add);
        assertThat(background.isBusy()).isTrue();

        waiting.forEach(Runnable::run);

        assertThat(heard).containsExactly("new");
        assertThat(background.isBusy()).isFalse();
    }

    @Test
    void aStoppedJobIsCalledOff() {
        background.submit(
                work -> {
                    background.stop();
                    return work.each(List.of("room"), key -> Optional.of(heard.add(key)));
                },
                heard::add);

        waiting.forEach(Runnable::run);

        assertThat(heard).isEmpty();
    }

    @Test
    void aFailureIsReported() {
        background.submit(work -> List.of().get(0), heard::add);

        waiting.forEach(Runnable::run);

        assertThat(heard).singleElement().isInstanceOf(IndexOutOfBoundsException.class);
    }
}
