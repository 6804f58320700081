package dev.enfilade.editor.inspector;

import dev.enfilade.editor.document.Document;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.PropertyMap;
import dev.enfilade.plan.Region;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.text.NaturalOrder;
import dev.enfilade.text.RefusalException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Edits a region. */
record RegionEditor(Region region) implements ElementEditor {

    @Override
    public Ikon icon() {
        return MaterialDesignS.SELECT_GROUP;
    }

    @Override
    public List<Field> fields(Document document, Analysis analysis) {
        Plan plan = document.plan();
        PropertyMap inherited = Region.chain(region.parent(), plan).stream()
                .map(Region::properties)
                .reduce(PropertyMap.NONE, PropertyMap::over)
                .over(plan.properties());
        List<Field> fields = new ArrayList<>(List.of(
                Field.name("What the region is called", region),
                LocationFields.region("Part of", region.parent(), plan, (before, parent) -> {
                    if (Region.chain(parent.orElse(null), before).stream()
                            .anyMatch(above -> above.id().equals(region.id()))) {
                        throw new RefusalException("a region cannot be part of itself");
                    }
                    return before.with(region.withParent(parent.orElse(null)));
                })));
        fields.addAll(Topic.PROPERTIES.of(PropertyFields.of(
                "Add property",
                region.properties(),
                inherited,
                (before, properties) -> before.with(region.withProperties(properties)))));
        fields.add(Field.fact(
                "Holds",
                members(plan)
                        .map(analysis.locations().names()::of)
                        .sorted(NaturalOrder.NAMES)
                        .collect(Collectors.collectingAndThen(
                                Collectors.joining(", "), names -> names.isEmpty() ? "Nothing yet" : names))));
        return fields;
    }

    /** A region has no shape of its own, and is selected in the outline. */
    @Override
    public Optional<HitTest.Hit> hit(HitTest test) {
        return Optional.empty();
    }

    private Stream<Element> members(Plan plan) {
        return plan.all(Element.class).filter(element -> element.references().contains(region.id()));
    }
}
