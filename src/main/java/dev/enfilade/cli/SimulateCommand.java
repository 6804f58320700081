package dev.enfilade.cli;

import dev.enfilade.analysis.Analysis;
import dev.enfilade.crowd.Finding;
import dev.enfilade.crowd.Outing;
import dev.enfilade.crowd.Programme;
import dev.enfilade.crowd.Scenario;
import dev.enfilade.crowd.Simulation;
import dev.enfilade.files.PlanReader;
import dev.enfilade.formats.AtomicFile;
import dev.enfilade.formats.FileException;
import dev.enfilade.formats.Json;
import dev.enfilade.formats.OutingTables;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Hours;
import dev.enfilade.plan.Keyword;
import dev.enfilade.plan.Numbers;
import java.nio.file.Path;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "simulate", description = "Let a crowd spend a day in the building, and say how it was used.")
final class SimulateCommand implements Callable<Integer> {
    private static final int MOST_FINDINGS = 8;

    private final Terminal terminal;

    @Mixin
    private PlanOptions source = new PlanOptions();

    @Mixin
    private KnowledgeOptions knowledge = new KnowledgeOptions();

    @Option(
            names = "--people",
            paramLabel = "N",
            description = "By default, enough for the bookings and for half of the seats.")
    private @Nullable Integer people;

    @Option(names = "--hours", paramLabel = "H", description = "By default 8.")
    private double hours = 8;

    @Option(names = "--from", paramLabel = "TIME", description = "When the day begins; by default 9:00.")
    private String from = Hours.clock(Scenario.USUAL_START);

    @Option(
            names = "--alarm",
            paramLabel = "WHEN",
            description =
                    "Sound the alarm so many minutes after the start, or at a time such as 10:30, and end when everyone is out.")
    private @Nullable String alarm;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same day. By default 1.")
    private long seed = 1;

    @Option(
            names = "--csv",
            paramLabel = "FOLDER",
            description = "Write rooms, occupancy, doors and tracks there as CSV files.")
    private @Nullable Path folder;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    SimulateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws FileException, WrongCallException {
        PlanReader.Opened opened = source.read();
        terminal.warn(opened.problems());
        Programme programme = Programme.of(Analysis.of(opened.plan()), knowledge.read(terminal));
        Outing outing = WrongCallException.checked(() -> Simulation.run(
                programme,
                new Scenario(
                        people == null ? Simulation.usualCrowd(programme) : people,
                        hours,
                        seed,
                        Hours.minutes(from),
                        alarm == null
                                ? OptionalDouble.empty()
                                : OptionalDouble.of(
                                        alarm.contains(":")
                                                ? Hours.until(Hours.minutes(from), alarm)
                                                : Numbers.parse(alarm))),
                Work.TO_THE_END,
                share -> {}));
        if (folder != null) {
            AtomicFile.writeAll(folder, OutingTables.files(outing));
        }
        outing.warnings().forEach(warning -> terminal.err().println("warning: " + warning));
        if (json) {
            terminal.out().println(Json.line(report(outing)));
        } else {
            outing.summary().forEach((name, figure) -> terminal.out().println(name + ": " + figure));
            Finding.in(outing).stream()
                    .filter(finding -> finding.kind() != Finding.Kind.WARNING)
                    .collect(Collectors.groupingBy(Finding::kind, TreeMap::new, Collectors.toList()))
                    .values()
                    .forEach(findings -> findings.stream()
                            .limit(MOST_FINDINGS)
                            .map(Finding::message)
                            .forEach(terminal.out()::println));
        }
        return Cli.DONE;
    }

    private static JsonNode number(double value) {
        return Json.number(Math.rint(1e4 * value) / 1e4);
    }

    private static ObjectNode report(Outing outing) {
        ObjectNode report = Json.object()
                .put("people", outing.scenario().people())
                .put("stuck", outing.stuck())
                .set("distributionError", number(outing.distributionError()))
                .set("placeError", number(outing.placeError()));
        outing.evacuation().ifPresent(seconds -> report.set("evacuationSeconds", number(seconds)));
        return report.set(
                        "activities",
                        Json.array(
                                outing.activities(),
                                share -> Json.object()
                                        .put("name", Keyword.of(share.activity()))
                                        .set("target", number(share.target()))
                                        .set("actual", number(share.actual()))))
                .set(
                        "rooms",
                        Json.array(
                                outing.rooms(),
                                room -> Json.object()
                                        .put("id", room.room().id())
                                        .put("name", room.room().label())
                                        .put("label", room.label())
                                        .put("seats", room.seats())
                                        .put("peak", room.peak())
                                        .set("mean", number(room.mean()))
                                        .set("crowdedMinutes", number(room.crowdedMinutes()))
                                        .set("excessMinutes", number(room.excessMinutes()))
                                        .put("unusedSeats", room.unused().size())))
                .set(
                        "doors",
                        Json.array(
                                outing.necks(),
                                neck -> Json.object()
                                        .put("id", neck.id())
                                        .put("name", neck.name())
                                        .put("level", neck.level())
                                        .put("passes", neck.passes())
                                        .set("delaySeconds", number(neck.delay()))
                                        .put("longestQueue", neck.longestQueue())));
    }
}
