package dev.enfilade.furnishing.catalogue;

import static java.util.Objects.requireNonNull;

import dev.enfilade.plan.settings.FurnitureLibrary;
import dev.enfilade.text.Keyword;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The classes and plans of some libraries, by name, before their lines are read. A later definition replaces one from
 * an earlier file.
 */
final class LibraryDefinitions {
    private static final int DEEPEST = 40;

    private final Map<String, LibraryClause> classClauses = new LinkedHashMap<>();
    private final Map<String, LibraryClause> planClauses = new LinkedHashMap<>();
    private final Set<String> properties = new LinkedHashSet<>(List.of(
            FurnitureClass.WIDTH,
            FurnitureClass.DEPTH,
            FurnitureClass.HEIGHT,
            FurnitureClass.ELEVATION,
            FurnitureClass.SEATS,
            FurnitureClass.LEAST_WIDTH,
            FurnitureClass.LEAST_DEPTH));
    private final Set<String> tags = new HashSet<>();
    private final PlacementReader placements = new PlacementReader(classClauses.keySet(), tags);
    private final Map<String, FurnitureClass> classes = new LinkedHashMap<>();
    private final Map<String, LayoutPlan> plans = new LinkedHashMap<>();
    private final Set<String> underWay = new HashSet<>();

    LibraryDefinitions(List<FurnitureLibrary> libraries) {
        libraries.forEach(library -> LibraryClause.read(library).forEach(this::declare));
        classClauses.forEach(this::readClass);
        planClauses.forEach(this::readPlan);
    }

    Map<String, FurnitureClass> classes() {
        return Collections.unmodifiableMap(classes);
    }

    List<LayoutPlan> plans() {
        return List.copyOf(plans.values());
    }

    /** The name of the library that has a plan. */
    String fileOf(LayoutPlan plan) {
        return requireNonNull(planClauses.get(plan.id())).file();
    }

    private void declare(LibraryClause clause) {
        ClauseTokens words = ClauseTokens.after(clause);
        if (clause.keyword().equals("property")) {
            properties.add(words.name("the property's name"));
            clause.alone();
            words.end();
        } else if (clause.keyword().equals("class")) {
            String id = words.name("the class's name");
            if (RoomPart.named(id).isPresent()) {
                throw clause.mistake("“" + id + "” names a part of every room, so a class needs another name");
            }
            LibraryClause earlier = classClauses.get(id);
            define(
                    classClauses,
                    id,
                    earlier != null && clause.rest().equals(id)
                            ? new LibraryClause(
                                    clause.file(),
                                    clause.line(),
                                    clause.keyword(),
                                    earlier.rest(),
                                    Stream.concat(earlier.body().stream(), clause.body().stream())
                                            .toList())
                            : clause);
            clause.body().stream()
                    .filter(line -> line.keyword().equals("feature"))
                    .forEach(line -> tags.add(ClauseTokens.after(line).name("a tag")));
        } else if (Keyword.parse(LayoutPlan.Kind.class, clause.keyword()).isPresent()) {
            define(planClauses, words.name("its name"), clause);
            words.end();
        } else {
            throw clause.mistake("a line that is not indented begins with class, plan, block, house or property");
        }
    }

    private static void define(Map<String, LibraryClause> known, String id, LibraryClause clause) {
        LibraryClause earlier = known.put(id, clause);
        if (earlier != null && earlier.file().equals(clause.file())) {
            throw clause.mistake("“" + id + "” was defined already, on line " + earlier.line());
        }
    }

    private FurnitureClass readClass(String id, LibraryClause naming) {
        return resolve(id, naming, "class", classClauses, classes, definition -> {
            ClauseTokens words = ClauseTokens.after(definition);
            words.expect(id);
            FurnitureClass parent =
                    words.accept(":") ? readClass(words.name("the parent class"), definition) : ClassReader.ROOT;
            words.end();
            return new ClassReader(parent, properties, placements).read(id, definition);
        });
    }

    private LayoutPlan readPlan(String id, LibraryClause naming) {
        return resolve(
                id,
                naming,
                "plan or block",
                planClauses,
                plans,
                definition -> new LayoutStepReader(classes, properties, placements, this::readPlan)
                        .read(
                                id,
                                Keyword.parse(LayoutPlan.Kind.class, definition.keyword())
                                        .orElseThrow(),
                                definition));
    }

    private <T> T resolve(
            String id,
            LibraryClause naming,
            String what,
            Map<String, LibraryClause> clauses,
            Map<String, T> done,
            Function<LibraryClause, T> read) {
        T known = done.get(id);
        if (known != null) {
            return known;
        }
        LibraryClause definition = clauses.get(id);
        if (definition == null) {
            throw naming.mistake("there is no " + what + " “" + id + "”");
        }
        if (!underWay.add(id) || underWay.size() > DEEPEST) {
            throw naming.mistake(
                    "“" + id + "” is defined in terms of itself, or through more than " + DEEPEST + " others");
        }
        T fresh = read.apply(definition);
        underWay.remove(id);
        done.put(id, fresh);
        return fresh;
    }
}
