package dev.enfilade.plan;

import dev.enfilade.geometry.CornerChain;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A room as drawn. Its description, if it has one, is told to the player. */
@RecordBuilder
public record Room(String id, int level, String name, LocationData data, Outline outline)
        implements PlacedElement, RoomBuilder.With {
    /** Rooms that face each other across no more than this many metres share a wall, since no other room fits between them. */
    public static final double SHARED_WALL = 0.5;

    /** The property that holds its {@link #use}. */
    public static final String USE = "use";

    public Room {
        if (outline.rings().stream().anyMatch(ring -> ring.size() < 3)) {
            throw new RefusalException("a room's outline and each of its holes need three corners or more");
        }
    }

    public Room(String id, int level, String name, String description, Outline outline) {
        this(id, level, name, LocationData.NONE.withDescription(description), outline);
    }

    /** The name that a room is drawn with. */
    public static String placeholderName(int serial) {
        return "Room " + serial;
    }

    /** Whether it has no name, or still the one that it was drawn with. */
    public boolean isUnnamed() {
        return name.isBlank()
                || (id.matches("\\D+\\d{1,9}")
                        && name.equals(placeholderName(Integer.parseInt(id.replaceAll("\\D", "")))));
    }

    /** What the designer says that it is for, in plain words; empty if nothing. */
    public String use() {
        return data.properties().get(USE).orElse(null) instanceof Value.Text label ? label.text() : "";
    }

    public Room withUse(String label) {
        return withData(data.withProperties(
                label.isBlank()
                        ? data.properties().without(USE)
                        : data.properties().with(USE, new Value.Text(label.strip()))));
    }

    public String description() {
        return data.description();
    }

    @Override
    public List<String> references() {
        return Stream.ofNullable(data.region()).toList();
    }

    @Override
    public ElementKind kind() {
        return ElementKind.ROOM;
    }

    @Override
    public Room renamed(String name) {
        return withName(name);
    }

    @Override
    public List<Point> points() {
        return outline.corners();
    }

    @Override
    public List<CornerChain> chains() {
        return outline.rings().stream().map(ring -> new CornerChain(ring, true)).toList();
    }

    @Override
    public Room moved(UnaryOperator<Point> move) {
        return withOutline(outline.map(move));
    }

    @Override
    public Room placed(String id, int level) {
        return withId(id).withLevel(level);
    }

    public Room withDescription(String description) {
        return withData(data.withDescription(description));
    }

    @Override
    public boolean needsName() {
        return true;
    }

    @Override
    public Room turned(DoubleUnaryOperator bearing, boolean mirrored) {
        return mirrored ? withOutline(outline.oriented()) : this;
    }

    @Override
    public Room withReferences(UnaryOperator<String> map) {
        return withData(data.withReferences(map));
    }
}
