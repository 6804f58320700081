package dev.enfilade.formats;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.ElementTables;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.settings.Georeference;
import dev.enfilade.text.Keyword;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Lists every value in a plan, so that {@link Omissions} can compare two plans. It walks the records, so a new field is never missed. Shapes,
 * positions and ids are left out, since an exchange format is free to move the origin and to number things afresh.
 */
final class PlanFacts {
    /**
     * One thing that is said.
     *
     * @param path the components that lead to it, such as {@code door.access.key}, and then any constant or key
     * @param value a text, or a number as a {@code Double}; empty where only its being there can be compared
     */
    record Fact(String path, Object value) {}

    static final String SETTINGS = "plan";

    private static final ClassValue<List<RecordComponent>> COMPONENTS = new ClassValue<>() {
        @Override
        protected List<RecordComponent> computeValue(Class<?> type) {
            return List.of(type.getRecordComponents());
        }
    };

    private final Plan plan;
    private final List<String> references;
    private final List<Fact> facts = new ArrayList<>();

    private PlanFacts(Plan plan, List<String> references) {
        this.plan = plan;
        this.references = references;
    }

    /** What is said of an element, wherever the plan keeps it. The first fact is that it exists. */
    static List<Fact> of(Element element, Plan plan) {
        String kind = Keyword.of(element.kind());
        String id = element.id();
        PlanFacts walk = new PlanFacts(plan, element.references());
        walk.facts.add(new Fact(kind, ""));
        walk.add(kind, element);
        walk.add(kind + ".sourceName", plan.narrationSettings().sourceNames().get(id));
        walk.add(
                kind + ".outline",
                plan.drawingSettings().hidden().contains(id)
                        || plan.drawingSettings().locked().contains(id));
        walk.add(kind + ".inferred", plan.provenance().inferred().contains(id));
        walk.addForeign(kind + ".foreign", plan.provenance().foreign().getOrDefault(id, "{}"));
        return walk.facts;
    }

    /** What is said of the plan as a whole. */
    static List<Fact> ofSettings(Plan plan) {
        PlanFacts walk = new PlanFacts(plan, List.of());
        walk.add(SETTINGS, plan.without(plan.all(Element.class).map(Element::id).toList()));
        return walk.facts;
    }

    private void addForeign(String path, String object) {
        if (!object.equals("{}")) {
            try {
                Json.parse(object.getBytes(StandardCharsets.UTF_8), Path.of(path))
                        .node()
                        .properties()
                        .forEach(member -> facts.add(new Fact(path, Json.line(member.getValue()))));
            } catch (FileException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    private void add(String path, @Nullable Object value) {
        if (value == null
                || value.equals("")
                || value.equals(false)
                || value instanceof ElementTables
                || isShape(value)) {
            return;
        }
        if (value instanceof String text) {
            facts.add(new Fact(path, references.contains(text) || isReference(path, text) ? "" : text.strip()));
        } else if (value instanceof Number number) {
            facts.add(new Fact(path, number.doubleValue()));
        } else if (value instanceof Enum<?> constant) {
            facts.add(new Fact(path + "." + Keyword.of(constant), ""));
        } else if (value instanceof Collection<?> items) {
            items.forEach(item -> add(path, item));
        } else if (value instanceof Map<?, ?> entries) {
            entries.forEach((key, item) -> {
                facts.add(new Fact(path + "." + key, ""));
                add(path + "." + key, item);
            });
        } else if (value instanceof Record parts && !(value instanceof Georeference)) {
            addComponents(path, parts);
        } else {
            facts.add(new Fact(path, ""));
        }
    }

    private boolean isReference(String path, String text) {
        return !path.endsWith(".name") && plan.find(text).isPresent();
    }

    private static boolean isShape(Object value) {
        return value.getClass().getPackageName().equals(Point.class.getPackageName());
    }

    private void addComponents(String path, Record parts) {
        for (RecordComponent component : COMPONENTS.get(parts.getClass())) {
            if (!(parts instanceof Element && component.getName().equals("id"))) {
                try {
                    add(
                            path + "." + component.getName(),
                            component.getAccessor().invoke(parts));
                } catch (ReflectiveOperationException e) {
                    throw new LinkageError(e.getMessage(), e);
                }
            }
        }
    }
}
