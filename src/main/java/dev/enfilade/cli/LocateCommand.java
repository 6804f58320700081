package dev.enfilade.cli;

import dev.enfilade.formats.PlanReader;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.planjson.LocationJson;
import dev.enfilade.locations.Group;
import dev.enfilade.locations.Location;
import dev.enfilade.locations.LocationGraph;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Spot;
import dev.enfilade.space.analysis.PlaceLookup;
import dev.enfilade.text.RefusalException;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.node.ObjectNode;

/** The command {@code locate}, which names the location at a point. */
@Command(name = "locate", description = "Print the name of the location at a point; void outside all.")
final class LocateCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private PlanOptions source = new PlanOptions();

    @Option(names = "--at", required = true, paramLabel = "X,Y", description = "A point in plan metres.")
    private String at = "";

    @Option(names = "--level", paramLabel = "N", description = "By default 0, or the lowest level if 0 is empty.")
    private @Nullable Integer level;

    @Option(names = "--json", description = "Print one JSON object, with the location's groups and properties.")
    private boolean json;

    LocateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws FileException {
        PlanReader.Opened opened = source.read();
        Plan plan = opened.plan();
        terminal.warn(opened.problems());
        Spot.At spot = PlaceLookup.point(at, level == null ? plan.mainLevel() : level)
                .orElseThrow(() -> new RefusalException("--at takes X,Y in plan metres, such as 4.5,2, not " + at));
        if (plan.level(spot.level()).isEmpty()) {
            throw new RefusalException("the plan has no level " + spot.level() + "; it has "
                    + plan.levels().stream()
                            .map(each -> String.valueOf(each.number()))
                            .collect(Collectors.joining(", ")));
        }
        LocationGraph graph = LocationGraph.of(plan);
        Location location =
                graph.locate(spot.level(), spot.point().x(), spot.point().y());
        ObjectNode report = Json.object()
                .put("name", location.name())
                .put("id", location.equals(Location.VOID) ? null : location.id())
                .set(
                        "groups",
                        Json.strings(
                                graph.groups(location).stream().map(Group::name).toList()));
        terminal.out()
                .println(json ? Json.line(LocationJson.write(graph.properties(location), report)) : location.name());
        return Cli.DONE;
    }
}
