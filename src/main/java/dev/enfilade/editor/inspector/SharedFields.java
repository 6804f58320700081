package dev.enfilade.editor.inspector;

import dev.enfilade.editor.document.Document;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The inspector's lines for several things at once: those that they all have. */
final class SharedFields {
    /** Of more things than this, only the first of each kind is consulted, and no value is shown. */
    private static final int MOST_COMPARED = 100;

    private SharedFields() {}

    static List<Field> of(Document document, Function<Element, List<Field>> fieldsOf) {
        List<Element> all = document.selected();
        Map<ElementKind, List<Element>> byKind =
                all.stream().collect(Collectors.groupingBy(Element::kind, TreeMap::new, Collectors.toList()));
        List<List<Field>> compared = (all.size() <= MOST_COMPARED
                        ? all.stream()
                        : byKind.values().stream().map(kind -> kind.get(0)))
                .map(fieldsOf)
                .toList();
        List<Field> shared = new ArrayList<>();
        for (Field first : compared.get(0)) {
            List<Field> alike = compared.stream()
                    .flatMap(fields -> like(first, fields).stream())
                    .toList();
            if (alike.size() == compared.size()
                    && first.control() != Field.Control.READ_ONLY
                    && !first.name().startsWith("Position")) {
                boolean same = compared.size() == all.size()
                        && alike.stream().allMatch(field -> field.value().equals(first.value()));
                shared.add(new Field(
                        first.name(),
                        first.help(),
                        first.control(),
                        first.choices(),
                        same ? first.value() : Field.MIXED,
                        (plan, value) -> {
                            Plan edited = plan;
                            for (Element element : all) {
                                Optional<Field> own = like(first, fieldsOf.apply(element));
                                edited = own.isPresent() ? own.get().set().apply(edited, value) : edited;
                            }
                            return edited;
                        },
                        first.topic()));
            }
        }
        byKind.forEach((kind, elements) -> shared.add(Field.fact(
                kind.title().replaceFirst("s?$", "s"),
                elements.size()
                        + (kind == ElementKind.ROOM
                                ? ", of "
                                        + document.plan()
                                                .unit()
                                                .area(elements.stream()
                                                        .mapToDouble(room -> ((Room) room)
                                                                .outline()
                                                                .area())
                                                        .sum())
                                : ""))));
        return shared;
    }

    private static Optional<Field> like(Field wanted, List<Field> fields) {
        return fields.stream()
                .filter(field -> field.name().equals(wanted.name())
                        && field.control() == wanted.control()
                        && field.choices().equals(wanted.choices()))
                .findFirst();
    }
}
