package dev.enfilade.formats.planjson;

import static dev.enfilade.formats.planjson.JsonType.BOOLEAN;
import static dev.enfilade.formats.planjson.JsonType.TEXT;
import static java.util.Objects.requireNonNullElse;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.PropertyMap;
import dev.enfilade.plan.parts.CrossingCondition;
import dev.enfilade.plan.parts.DelimiterType;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Writes and reads delimiters. */
final class DelimiterCodec extends PlacedCodec<Delimiter> {
    /** A delimiter's type as a file gives it. What it leaves out is as the standard type of that name has it. */
    @RecordBuilder
    record Stated(
            String name,
            @Nullable Boolean traversable,
            @Nullable String carrying,
            @Nullable String wearing,
            @Nullable Boolean opaque)
            implements DelimiterCodecStatedBuilder.With {

        static Stated of(DelimiterType type) {
            CrossingCondition needed = type.condition();
            return new Stated(
                    type.name(),
                    type.traversable(),
                    needed == null || needed.worn() ? null : needed.thing(),
                    needed != null && needed.worn() ? needed.thing() : null,
                    type.opaque());
        }

        DelimiterType completed() {
            CrossingCondition condition = carrying != null
                    ? new CrossingCondition(carrying, false)
                    : wearing != null ? new CrossingCondition(wearing, true) : null;
            DelimiterType standard = DelimiterType.standard(name).orElse(DelimiterType.FENCE);
            boolean crossable = requireNonNullElse(traversable, standard.traversable() || condition != null);
            boolean blocksSight = requireNonNullElse(opaque, standard.opaque());
            String called =
                    name.isBlank() ? DelimiterType.of(crossable, blocksSight).name() : name;
            return new DelimiterType(called, crossable, condition, blocksSight);
        }
    }

    private static final JsonFields<Stated> TYPE = JsonFields.withDefaults(new Stated("", null, null, null, null))
            .always("type", TEXT, Stated::name, Stated::withName)
            .always("traversable", BOOLEAN, Stated::traversable, Stated::withTraversable)
            .reference("carrying", Stated::carrying, Stated::withCarrying)
            .reference("wearing", Stated::wearing, Stated::withWearing)
            .refusing(
                    type -> type.carrying() != null && type.wearing() != null,
                    "has both carrying and wearing, and can have only one")
            .always("opaque", BOOLEAN, Stated::opaque, Stated::withOpaque);

    private static final JsonFields<Delimiter> FIELDS = JsonFields.withDefaults(new Delimiter(
                    "", 0, "", List.of(Point.ORIGIN, Point.ORIGIN), DelimiterType.FENCE, PropertyMap.NONE))
            .inline(TYPE, line -> Stated.of(line.type()), (line, type) -> line.withType(type.completed()))
            .inline(LocationJson.PROPERTIES, Delimiter::properties, Delimiter::withProperties);

    DelimiterCodec() {
        super(Delimiter.class, "delimiters", ElementShape.line(Delimiter::points, Delimiter::withPoints), FIELDS);
    }

    @Override
    public boolean recognises(JsonNode properties, BooleanSupplier looksLikeOurs) {
        return true;
    }
}
