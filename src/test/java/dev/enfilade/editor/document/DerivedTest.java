package dev.enfilade.editor.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.enfilade.text.RefusalException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class DerivedTest {
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private final List<Object> heard = new ArrayList<>();
    private final Derived<String> value = new Scheduler(() -> waiting::add, Runnable::run, heard::add).derived("first");
    private String input = "hall";

    DerivedTest() {
        value.onChange(() -> heard.add(value.get()));
    }

    private void runJobs() {
        while (!waiting.isEmpty()) {
            waiting.remove().run();
        }
    }

    private void followTheInput() {
        value.follow(() -> input, (text, work) -> text.toUpperCase(Locale.ROOT));
    }

    @Test
    void aJobThatIsOvertakenWhileItWaitsNeverRuns() {
        value.compute(work -> "old");
        value.compute(work -> "new");
        assertThat(value.isBusy()).isTrue();
        assertThat(value.get()).isEqualTo("first");

        runJobs();

        assertThat(heard).containsExactly("new");
        assertThat(value.isBusy()).isFalse();
    }

    @Test
    void aJobThatIsOvertakenJustBeforeItEndsIsStillShown() {
        value.compute(work -> {
            value.compute(next -> "new");
            return "old";
        });

        runJobs();

        assertThat(heard).containsExactly("old", "new");
    }

    @Test
    void aStoppedJobIsCalledOffAndShowsNoMoreProgress() {
        value.compute(work -> {
            value.meanwhile(work, () -> heard.add("begun"));
            value.stop();
            value.meanwhile(work, () -> heard.add("half done"));
            return work.each(List.of("room"), key -> Optional.of(heard.add(key)))
                    .toString();
        });

        runJobs();

        assertThat(heard).containsExactly("begun");
    }

    @Test
    void aValueThatIsSetOutlastsTheJobThatWasOnItsWay() {
        value.compute(work -> "late");
        value.set("given");

        runJobs();

        assertThat(heard).containsExactly("given");
    }

    @Test
    void aRefusalGoesToTheOwnerAndAFaultToTheScheduler() {
        List<String> refusals = new ArrayList<>();
        value.compute(
                work -> {
                    throw new RefusalException("there is no door");
                },
                refusals::add);
        runJobs();
        value.compute(work -> List.<String>of().get(0), refusals::add);
        runJobs();

        assertThat(refusals).containsExactly("There is no door.");
        assertThat(heard).singleElement().isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(value.get()).isEqualTo("first");
        assertThat(value.isBusy()).isFalse();
    }

    @Test
    void itIsWorkedOutAgainOnlyForAnotherInputOrWhenInvalidated() {
        followTheInput();
        value.refresh();
        runJobs();
        value.refresh();
        assertThat(value.isCurrent()).isTrue();

        input = "attic";
        assertThat(value.isCurrent()).isFalse();
        value.refresh();
        runJobs();
        value.invalidate();
        runJobs();

        assertThat(heard).containsExactly("HALL", "ATTIC", "ATTIC");
    }

    @Test
    void itWaitsWhileNobodyLooksAndThenCatchesUp() {
        followTheInput();
        value.setWanted(false);
        value.refresh();
        runJobs();
        assertThat(heard).isEmpty();

        value.setWanted(true);
        runJobs();

        assertThat(heard).containsExactly("HALL");
    }

    @Test
    void aJobThatHasStartedFinishesThoughNobodyLooks() {
        followTheInput();
        value.refresh();
        value.setWanted(false);

        runJobs();

        assertThat(heard).containsExactly("HALL");
    }

    @Test
    void theValueThatAFailedJobLeavesIsNotCurrent() {
        value.follow(() -> input, (text, work) -> text.substring(5));
        value.refresh();
        runJobs();
        assertThat(value.isCurrent()).isFalse();

        input = "great hall";
        value.refresh();
        runJobs();

        assertThat(value.isCurrent()).isTrue();
    }
}
