package dev.enfilade.cli;

import dev.enfilade.formats.PlanReader;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.game.directions.RouteDirections;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.geometry.Point;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Spot;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.analysis.PlaceLookup;
import dev.enfilade.space.pathways.RouteOptions;
import dev.enfilade.space.pathways.RouteResult;
import dev.enfilade.text.LengthUnit;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.node.ObjectNode;

/** The command {@code route}, which finds a route, and gives directions. */
@Command(name = "route", description = "Find a route, and give directions. Exits with 1, saying why, if there is none.")
final class RouteCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private PlanOptions source = new PlanOptions();

    @Option(
            names = "--from",
            required = true,
            paramLabel = "PLACE",
            description = "A room, a location, a landmark, X,Y or X,Y,LEVEL.")
    private String from = "";

    @Option(
            names = "--to",
            required = true,
            paramLabel = "PLACE",
            description = "Where the route ends, or a use such as toilets for the nearest room of it.")
    private String to = "";

    @Option(
            names = "--clearance",
            paramLabel = "METRES",
            description = "The width that must be free all the way; by default 0.")
    private @Nullable Double clearance;

    @Option(names = "--middle", description = "Keep to the middle, instead of taking the shortest way.")
    private boolean middle;

    @Option(names = "--step-free", description = "Avoid stairs and steps.")
    private boolean stepFree;

    @Option(names = "--wheelchair", description = "Step-free, with a clearance of 0.85 m unless another is given.")
    private boolean wheelchair;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    RouteCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws FileException {
        RouteOptions usual = wheelchair ? RouteOptions.WHEELCHAIR : RouteOptions.SHORTEST;
        RouteOptions options = new RouteOptions(
                Objects.requireNonNullElse(clearance, usual.clearance()), middle, stepFree || usual.stepFree());
        PlanReader.Opened opened = source.read();
        terminal.warn(opened.problems());
        Narration narration = Narration.of(opened.plan());
        Analysis analysis = narration.analysis();
        Spot.At start = PlaceLookup.point(from, analysis);
        List<Spot.At> ends = PlaceLookup.destinations(to, analysis);
        RouteResult routeResult = analysis.pathways().routeToNearest(start, ends, options, Work.TO_THE_END);
        if (routeResult instanceof RouteResult.NoRoute failure) {
            terminal.err().println(RouteDirections.explain(failure));
            if (json) {
                terminal.out()
                        .println(Json.line(Json.object()
                                .putNull("metres")
                                .put("reason", failure.reason())
                                .put("level", failure.where().level())
                                .set("at", Json.point(failure.where().point().rounded()))));
            }
            return Cli.PLAN_HAS_ERRORS;
        }
        RouteDirections directions = RouteDirections.of((RouteResult.Route) routeResult, narration);
        if (json) {
            terminal.out().println(Json.line(toJson(directions)));
        } else {
            terminal.out().println(directions.summary(LengthUnit.METRES));
            directions.instructions().forEach(terminal.out()::println);
        }
        return Cli.DONE;
    }

    private static ObjectNode toJson(RouteDirections directions) {
        List<RouteResult.Leg> legs = directions.route().legs();
        return Json.object()
                .set("metres", Json.number(Math.rint(directions.route().metres() * 1000) / 1000))
                .set(
                        "points",
                        Json.points(legs.stream()
                                .flatMap(leg -> leg.withFlight().stream())
                                .map(Point::rounded)
                                .toList()))
                .set(
                        "levels",
                        Json.array(
                                legs.stream()
                                        .flatMap(leg ->
                                                Collections.nCopies(
                                                        leg.withFlight().size(), leg.level())
                                                        .stream())
                                        .toList(),
                                level -> Json.number(level)))
                .set("locations", Json.strings(directions.locations()))
                .set("instructions", Json.strings(directions.instructions()));
    }
}
