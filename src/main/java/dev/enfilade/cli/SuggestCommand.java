package dev.enfilade.cli;

import dev.enfilade.formats.PlanReader;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.planjson.UsageJson;
import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.people.knowledge.ConceptNetCorpus;
import dev.enfilade.people.knowledge.Ontology;
import dev.enfilade.people.knowledge.Suggestion;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.usage.Activity;
import dev.enfilade.text.Keyword;
import dev.enfilade.text.RefusalException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

/** The command {@code suggest}, which lists the equipment and activities that are usual in a kind of room. */
@Command(
        name = "suggest",
        description = "List the equipment and the activities that common sense expects in a kind of room.")
final class SuggestCommand implements Callable<Integer> {
    private static final int MOST_EDGES = 3;

    private final Terminal terminal;

    @Mixin
    private KnowledgeOptions sources = new KnowledgeOptions();

    @Parameters(arity = "1..*", paramLabel = "LABEL", description = "A kind of room, such as: meeting room.")
    private List<String> words = List.of();

    @Option(
            names = "--plan",
            paramLabel = "PLAN",
            description = "A plan whose own classes, added edges and banned edges are to count.")
    private @Nullable Path plan;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    SuggestCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws FileException {
        String label = ConceptNetCorpus.trimmed(String.join(" ", words)).replaceFirst("( \\d+)+$", "");
        if (label.isEmpty()) {
            throw new RefusalException("give a kind of room in words, such as: enfilade suggest office");
        }
        Ontology ontology = new Ontology(
                sources.read(terminal),
                plan == null ? Plan.EMPTY : PlanReader.read(plan).plan(),
                List.of(label));
        List<Suggestion<FurnitureClass>> equipment = ontology.equipmentIn(label);
        List<Suggestion<Activity>> activities = ontology.activitiesIn(label);
        if (equipment.isEmpty() && activities.isEmpty()) {
            terminal.err().println("warning: nothing is known of “" + label + "”, or of any room like it");
        } else if (!ontology.borrowedFor(label).isEmpty()) {
            terminal.err()
                    .println("Little is known of “" + label + "”, so this draws on: "
                            + String.join(", ", ontology.borrowedFor(label)) + ".");
        }
        if (json) {
            terminal.out()
                    .println(Json.line(Json.object()
                            .put("label", label)
                            .set(
                                    "equipment",
                                    Json.array(
                                            equipment,
                                            each -> entry(each.subject().name(), each)
                                                    .put("class", each.subject().id())))
                            .set(
                                    "activities",
                                    Json.array(activities, each -> entry(Keyword.of(each.subject()), each)))));
        } else {
            list("Equipment", equipment, type -> type.id().replace('-', ' '));
            list("Activities", activities, Keyword::of);
        }
        return Cli.DONE;
    }

    private static ObjectNode entry(String name, Suggestion<?> suggestion) {
        return Json.object()
                .put("name", name)
                .set("weight", Json.number(Math.rint(1e4 * suggestion.weight()) / 1e4))
                .set("edges", Json.array(suggestion.because(), UsageJson::write));
    }

    private <T> void list(String heading, List<Suggestion<T>> suggestions, Function<T, String> name) {
        if (!suggestions.isEmpty()) {
            terminal.out().println(heading);
        }
        suggestions.forEach(each -> terminal.out()
                .printf(
                        Locale.ROOT,
                        "  %-18s %.2f  %s%n",
                        name.apply(each.subject()),
                        each.weight(),
                        each.reasons(MOST_EDGES)));
    }
}
