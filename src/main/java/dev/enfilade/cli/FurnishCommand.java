package dev.enfilade.cli;

import dev.enfilade.formats.Formats;
import dev.enfilade.formats.LibraryFile;
import dev.enfilade.formats.PlanExporter;
import dev.enfilade.formats.PlanReader;
import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.spi.Export;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.furnishing.catalogue.LayoutPlan;
import dev.enfilade.furnishing.layout.Furnisher;
import dev.enfilade.furnishing.layout.FurnishingResult;
import dev.enfilade.incremental.Work;
import dev.enfilade.people.knowledge.KnowledgeBase;
import dev.enfilade.people.knowledge.SuggestedPlan;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.analysis.PlaceLookup;
import dev.enfilade.text.RefusalException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code furnish}, which furnishes rooms, and writes the plan. */
@Command(name = "furnish", description = "Furnish rooms by what they are for, and write the plan.")
final class FurnishCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private PlanOptions source = new PlanOptions();

    @Option(
            names = "--room",
            paramLabel = "NAME",
            description = "A room's name or id; may be repeated. By default, every room whose use or name is known.")
    private List<String> rooms = new ArrayList<>();

    @Option(names = "--level", paramLabel = "N", description = "Only the rooms of this level.")
    private @Nullable Integer level;

    @Option(
            names = "--as",
            paramLabel = "LABEL",
            description = "What to furnish it as: living room, office, house… By default, its own use or name.")
    private @Nullable String label;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same layout. By default 1.")
    private long seed = 1;

    @Option(
            names = "--library",
            paramLabel = "FILE",
            description = "A file of your own classes and plans, which the plan then keeps; may be repeated.")
    private List<Path> libraries = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "The plan to write, as GeoJSON if its name says so; by default standard output.")
    private String output = "-";

    FurnishCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws FileException, IOException {
        PlanReader.Opened opened = source.read();
        terminal.warn(opened.problems());
        Plan plan = opened.plan();
        for (Path library : libraries) {
            plan = plan.withLibrary(LibraryFile.read(library, plan));
        }
        List<Furnisher.Order> orders = orders(plan);
        Analysis analysis = Analysis.of(plan);
        FurnishingResult done = Furnisher.furnish(analysis, orders, seed, Work.TO_THE_END);
        write(done.plan(), opened);
        done.rooms().forEach(room -> terminal.err().println(room.summary()));
        return Cli.DONE;
    }

    private List<Furnisher.Order> orders(Plan plan) {
        Catalogue catalogue = Catalogue.with(plan.libraries());
        String known = catalogue.plans(LayoutPlan.Kind.PLAN).stream()
                .map(LayoutPlan::name)
                .collect(Collectors.joining(", "));
        Optional<LayoutPlan> asked = Optional.ofNullable(label)
                .flatMap(words -> catalogue.planLabelled(words).or(() -> catalogue.planFor(words)));

        if (label != null
                && rooms.isEmpty()
                && level == null
                && plan.all(Room.class).count() > 1) {
            throw new RefusalException("--as needs --room or --level, to say which rooms it is for");
        }
        Set<Room> chosen = new LinkedHashSet<>();
        for (String name : rooms) {
            chosen.add(PlaceLookup.named(name, plan, Room.class)
                    .orElseThrow(() -> new RefusalException("no room is called " + name)));
        }
        List<Furnisher.Order> orders = new ArrayList<>();
        for (Room room : rooms.isEmpty() ? plan.all(Room.class).toList() : chosen) {
            Room labelled = label == null || asked.isPresent() ? room : room.withUse(label);
            boolean told = !rooms.isEmpty() || !labelled.use().isEmpty();
            Optional<LayoutPlan> layout = asked.or(() -> Furnisher.planFor(labelled, catalogue))
                    .or(() -> told ? SuggestedPlan.forRoom(labelled, plan, KnowledgeBase.starter()) : Optional.empty());
            if (layout.isEmpty() && label != null) {
                throw new RefusalException(
                        "nothing is known of “" + label + "”; there are plans for " + known + ", house and flat");
            }
            if (layout.isEmpty() && !rooms.isEmpty()) {
                throw new RefusalException("the name of " + room.label()
                        + " does not say what it is for; give --as one of " + known + ", house or flat");
            }
            layout.filter(found -> level == null || room.level() == level)
                    .ifPresent(found -> orders.add(new Furnisher.Order(labelled, found)));
        }
        if (orders.isEmpty()) {
            throw new RefusalException(
                    "there is nothing to furnish: no room" + (level == null ? "" : " on level " + level)
                            + " has a name or a use that is known; give --room and --as one of " + known);
        }
        return orders;
    }

    private void write(Plan plan, PlanReader.Opened opened) throws FileException, IOException {
        if (output.equals("-")) {
            terminal.out().print(PlanFile.write(plan));
            return;
        }

        ExportFormat format = output.matches("(?i).*\\.geojson") ? Formats.GEOJSON : Formats.ENFILADE;
        String warning = PlanExporter.write(format, PlanOptions.target(output, format, opened), Export.of(plan))
                .warning();
        if (!warning.isEmpty()) {
            terminal.err().println("warning: " + warning);
        }
    }
}
