package dev.enfilade.bench;

import dev.enfilade.Plans;
import dev.enfilade.formats.Formats;
import dev.enfilade.formats.html.Browser;
import dev.enfilade.formats.spi.Export;
import dev.enfilade.game.engine.Game;
import dev.enfilade.plan.Plan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Times moves on the page of 1,000 rooms in Chromium, from the command to the laid-out reply, with the map shown and the game saved. */
final class PageBenchmark {
    private static final int MOVES = 1000;

    private static final String PLAY = """
            const input = document.querySelector("input#command");
            return arguments[0].map((line) => {
              const start = performance.now();
              input.value = line;
              input.form.requestSubmit();
              document.body.getBoundingClientRect();
              return performance.now() - start;
            });""";

    private PageBenchmark() {}

    static String measure() throws IOException {
        Plan plan = Plans.read(Inputs.building(1000));
        Path page = Files.write(Inputs.WORK.resolve("page.html"), Formats.HTML.bytes(Export.of(plan)))
                .toAbsolutePath();
        Optional<Browser> started = Browser.start(Inputs.WORK);
        if (started.isEmpty()) {
            return "PageBenchmark is skipped: " + Browser.NEEDED;
        }
        try (Browser browser = started.get()) {
            browser.resize(Browser.Screen.DESKTOP);
            double opening = secondsToOpen(browser, page);
            double[] times = ((List<?>) browser.run(PLAY, tour(Plans.game(plan))))
                    .stream()
                            .mapToDouble(time -> ((Number) time).doubleValue())
                            .sorted()
                            .toArray();
            return String.format(
                    Locale.ROOT,
                    "a page of 1000 rooms is %d KB, and opens in %.2f s; a move takes %.1f ms on average, and %.1f at the 95th percentile; after %d it opens again in %.2f s",
                    Files.size(page) / 1000,
                    opening,
                    Arrays.stream(times).average().orElseThrow(),
                    times[times.length * 95 / 100],
                    MOVES,
                    secondsToOpen(browser, page));
        }
    }

    private static double secondsToOpen(Browser browser, Path page) {
        long start = System.nanoTime();
        browser.open(page);
        return (System.nanoTime() - start) / 1e9;
    }

    /** Each move is to the neighbour that has been visited least, so that the map keeps growing. */
    private static List<String> tour(Game game) {
        Map<String, Integer> visits = new HashMap<>();
        List<String> moves = new ArrayList<>();
        while (moves.size() < MOVES) {
            visits.merge(game.state().place(), 1, Integer::sum);
            String move = "go "
                    + Collections.min(
                                    game.scene().exits(),
                                    Comparator.comparing(exit -> visits.getOrDefault(exit.to(), 0)))
                            .direction()
                            .word();
            moves.add(move);
            game.play(move);
        }
        return moves;
    }
}
