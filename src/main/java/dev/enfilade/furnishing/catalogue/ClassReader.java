package dev.enfilade.furnishing.catalogue;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.parts.LandmarkTraits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the lines of one class over what it inherits. */
final class ClassReader {
    private static final String KEYWORDS =
            "abstract, size, group, feature, no, draw, stand, name, called, text, holds, portable";

    private final Set<String> declared;
    private final PlacementReader placements;
    private final FurnitureClass parent;
    private final Map<String, Double> properties;
    private final List<ObjectFeature> inherited;
    private final List<ObjectFeature> features = new ArrayList<>();
    private final List<SymbolStroke> symbol = new ArrayList<>();
    private boolean isAbstract;
    private String group;
    private Placement placement;
    private String name = "";
    private String text;
    private final List<String> aliases;
    private LandmarkTraits.Holds holds;
    private boolean portable;

    /** What a class without a parent inherits. */
    static final FurnitureClass ROOT = new FurnitureClass(
            List.of(),
            true,
            "Other",
            Map.of(),
            List.of(),
            Placement.ANYWHERE,
            SymbolStroke.PLAIN,
            new FurnitureClass.Prose("", "", List.of(), LandmarkTraits.Holds.NOTHING, false));

    ClassReader(FurnitureClass parent, Set<String> declared, PlacementReader placements) {
        this.declared = declared;
        this.placements = placements;
        this.parent = parent;
        properties = new HashMap<>(parent.properties());
        inherited = new ArrayList<>(parent.features());
        group = parent.group();
        placement = parent.placement();
        text = parent.prose().text();
        aliases = new ArrayList<>(parent.prose().aliases());
        holds = parent.prose().holds();
        portable = parent.prose().portable();
    }

    FurnitureClass read(String id, LibraryClause definition) {
        definition.body().forEach(clause -> take(clause.alone()));
        if (!isAbstract
                && !(properties.getOrDefault(FurnitureClass.WIDTH, 0.0) > 0
                        && properties.getOrDefault(FurnitureClass.DEPTH, 0.0) > 0)) {
            throw definition.mistake("the class " + id + " needs a size, or else the line “abstract”");
        }
        inherited.removeIf(old ->
                features.stream().anyMatch(own -> own.tag().equals(old.tag()) && own.face() == old.face()));
        return new FurnitureClass(
                Stream.concat(Stream.of(id), parent.lineage().stream()).toList(),
                isAbstract,
                group,
                Map.copyOf(properties),
                Stream.concat(inherited.stream(), features.stream()).toList(),
                placement,
                symbol.isEmpty() ? parent.symbol() : List.copyOf(symbol),
                new FurnitureClass.Prose(
                        name.isEmpty() ? id.replace('-', ' ') : name, text, List.copyOf(aliases), holds, portable));
    }

    private void take(LibraryClause clause) {
        switch (clause.keyword()) {
            case "name" -> name = clause.text();
            case "text" -> text = clause.text();
            case "group" -> group = clause.text();
            case "called" -> aliases.addAll(clause.items());
            default -> {
                boolean sited = PlacementReader.begins(clause.keyword());
                ClauseTokens words = sited
                        ? new ClauseTokens(clause, clause.keyword() + " " + clause.rest())
                        : ClauseTokens.after(clause);
                if (sited) {
                    placement = placements.read(words).over(placement);
                } else {
                    take(clause.keyword(), words);
                }
                words.end();
            }
        }
    }

    private void take(String keyword, ClauseTokens words) {
        switch (keyword) {
            case "abstract" -> isAbstract = true;
            case "portable" -> portable = true;
            case "holds" -> holds = words.oneOf(LandmarkTraits.Holds.class);
            case "size" -> {
                Stream.of(FurnitureClass.WIDTH, FurnitureClass.DEPTH, FurnitureClass.HEIGHT)
                        .forEach(property -> set(property, words));
                // A least size is a part of the size that it was given with.
                properties.keySet().removeAll(Set.of(FurnitureClass.LEAST_WIDTH, FurnitureClass.LEAST_DEPTH));
            }
            case "feature" -> feature(words);
            case "no" -> {
                String tag = words.name("a feature's tag");
                if (!inherited.removeIf(feature -> feature.tag().equals(tag))) {
                    throw words.clause().mistake("it inherits no feature “" + tag + "”");
                }
            }
            case "draw" -> {
                do {
                    symbol.add(figure(words));
                } while (words.accept(";"));
            }
            default -> set(keyword, words);
        }
    }

    private void set(String property, ClauseTokens words) {
        if (!declared.contains(property)) {
            throw words.clause()
                    .mistake("“" + property + "” is not a rule, a property (" + String.join(", ", declared)
                            + ") or one of " + KEYWORDS);
        }
        properties.put(
                property,
                switch (property) {
                    case FurnitureClass.WIDTH,
                            FurnitureClass.DEPTH,
                            FurnitureClass.LEAST_WIDTH,
                            FurnitureClass.LEAST_DEPTH -> words.number("a " + property + " in metres", 0.01, 100);
                    case FurnitureClass.HEIGHT, FurnitureClass.ELEVATION ->
                        words.number("the " + property + " in metres", 0, 100);
                    default -> words.number("a number", -1e6, 1e6);
                });
    }

    private void feature(ClauseTokens words) {
        String tag = words.name("a tag");
        List<ObjectFeature.Face> faces = new ArrayList<>(List.of(words.oneOf(ObjectFeature.Face.class)));
        while (words.accept("and")) {
            faces.add(words.oneOf(ObjectFeature.Face.class));
        }
        if (faces.stream().allMatch(face -> face == ObjectFeature.Face.TOP || face == ObjectFeature.Face.FLOOR)) {
            Box part = Box.of(corners(words));
            faces.forEach(face -> features.add(new ObjectFeature(tag, face, 0, false, part, 0)));
            return;
        }
        OptionalDouble share = words.percentage();
        double reach = share.orElseGet(() -> words.number("a percentage, or metres", 0.01, 20));
        double from = 0;
        double to = 1;
        if (words.accept("from")) {
            from = words.number("a share", -1, 1.99);
            words.expect("to");
            to = words.number("a share", from + 0.01, 2);
        }
        double every = words.accept("every") ? words.number("metres", 0.1, 20) : 0;
        for (ObjectFeature.Face face : faces) {
            features.add(new ObjectFeature(tag, face, reach, share.isPresent(), new Box(from, from, to, to), every));
        }
    }

    private static SymbolStroke figure(ClauseTokens words) {
        SymbolStroke.Kind kind = words.oneOf(SymbolStroke.Kind.class);
        if (kind != SymbolStroke.Kind.LINE) {
            return new SymbolStroke(kind, corners(words));
        }
        List<Point> points = new ArrayList<>();
        while (points.size() < 2 || words.atNumber()) {
            points.add(point(words));
        }
        return new SymbolStroke(kind, List.copyOf(points));
    }

    private static List<Point> corners(ClauseTokens words) {
        List<Point> corners =
                words.atNumber() ? List.of(point(words), point(words)) : List.of(Point.ORIGIN, new Point(1, 1));
        if (Box.of(corners).width() * Box.of(corners).height() == 0) {
            throw words.clause().mistake("the two corners must differ both across and from back to front");
        }
        return corners;
    }

    private static Point point(ClauseTokens words) {
        return new Point(words.number("a share", 0, 1), words.number("a share", 0, 1));
    }
}
