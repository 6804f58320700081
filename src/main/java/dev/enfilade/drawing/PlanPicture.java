package dev.enfilade.drawing;

import dev.enfilade.drawing.Mark.Glyph;
import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.drawing.Mark.Style;
import dev.enfilade.drawing.Mark.Symbol;
import dev.enfilade.drawing.Mark.Text;
import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Anchorable;
import dev.enfilade.plan.AreaPin;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.DelimiterType;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.PointElement;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.Furniture;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.text.LengthUnit;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Draws what the designer said, as an architect would: floors first, and walls and markers over any overlays. */
public final class PlanPicture {
    static final double WALL = 0.16;

    /** Below this many pixels to the metre, doors and markers are too small to tell apart. */
    public static final double DETAIL = 3;

    private final List<PlacedElement> elements;
    private final Analysis analysis;
    private final LengthUnit unit;
    private final double scale;

    /**
     * A picture at a scale, in pixels to the metre.
     *
     * @param elements those in view; the analysis may be an edit behind them
     */
    public PlanPicture(List<PlacedElement> elements, Analysis analysis, LengthUnit unit, double scale) {
        this.unit = unit;
        this.elements = elements;
        this.analysis = analysis;
        this.scale = scale;
    }

    /** Whether a marker is drawn at a scale. */
    public static boolean shows(PointElement marker, double scale) {
        return scale >= DETAIL
                || marker instanceof Stairs
                || Anchorable.anchorOf(marker).isPresent();
    }

    public void floors(List<Mark> marks) {
        each(Room.class, room -> {
            // The walls of a speck cover its floor.
            if (room.box().diagonal() * scale > 3) {
                marks.add(new Mark.Fill(room.outline(), DrawingStyle.FLOOR));
            }
        });
    }

    /** Tints the rooms over a picture, to show how far the tracing has come. */
    public void traced(List<Mark> marks) {
        each(Room.class, room -> marks.add(new Mark.Fill(room.outline(), DrawingStyle.TRACED)));
    }

    public void ghost(List<Mark> marks) {
        elements.forEach(element -> element.chains()
                .forEach(chain -> marks.add(new Line(chain.points(), chain.closed(), DrawingStyle.GHOST, WALL))));
    }

    public void dimensions(List<Mark> marks) {
        BoxIndex<Box> busy = new BoxIndex<>(
                elements.stream()
                        .flatMap(element -> element instanceof Landmark piece
                                ? piece.body().map(OrientedRectangle::box).stream()
                                : element instanceof Door door
                                        ? Stream.of(Box.around(door.at(), door.width() / 2))
                                        : Stream.<Box>empty())
                        .toList(),
                box -> box);
        BoxIndex<Box> titles = new BoxIndex<>(
                marks.stream()
                        .flatMap(mark -> mark instanceof Text text && text.style() == Style.TITLE
                                ? Stream.of(Box.of(
                                        text.at()
                                                .plus(new Point(
                                                                -5.2
                                                                        * text.text()
                                                                                .length(),
                                                                -20)
                                                        .times(1 / scale)),
                                        text.at()
                                                .plus(new Point(
                                                                5.2
                                                                        * text.text()
                                                                                .length(),
                                                                6)
                                                        .times(1 / scale))))
                                : Stream.<Box>empty())
                        .toList(),
                box -> box);
        // A figure can be written over furniture, but gives way to a name.
        elements.forEach(element -> marks.addAll(DimensionLines.sparing(
                element,
                unit,
                scale,
                box -> (titles.near(box).isEmpty() ? 0 : 2) + (busy.near(box).isEmpty() ? 0 : 1))));
    }

    /** Shows an element as selected. */
    public static void highlight(PlacedElement element, List<Mark> marks) {
        if (element instanceof Landmark piece && piece.furniture() != null) {
            marks.add(new Line(piece.body().orElseThrow().corners(), true, DrawingStyle.SELECTION, 0));
        } else if (element instanceof PointElement marker) {
            marks.add(new Symbol(marker.at(), Glyph.HALO, 11, DrawingStyle.SELECTION));
        } else if (element instanceof Room room) {
            marks.add(new Mark.Fill(room.outline(), DrawingStyle.SELECTION_FILL));
        }
        element.chains()
                .forEach(chain -> marks.add(new Line(chain.points(), chain.closed(), DrawingStyle.SELECTION, 0)));
    }

    /** Rugs first, and last what stands on something. */
    public void furniture(List<Mark> marks) {
        for (Furniture.Mount mount : scale >= DETAIL ? Furniture.Mount.values() : new Furniture.Mount[0]) {
            each(Landmark.class, piece -> {
                Furniture furniture = piece.furniture();
                if (furniture != null && furniture.mount() == mount) {
                    OrientedRectangle body = piece.body().orElseThrow();
                    FurniturePicture.symbol(
                            Catalogue.of(analysis.plan()).classOf(furniture),
                            body,
                            scale,
                            DrawingStyle.FURNITURE_LINE,
                            marks);
                    if (furniture.pinned() && scale >= 20) {
                        marks.add(new Symbol(body.corners().get(0), Glyph.DOT, 2.5, DrawingStyle.LANDMARK));
                    }
                }
            });
        }
    }

    /** Draws the walls and doors. Over a picture the walls are thin, so that it shows how well they fit. */
    public void walls(List<Mark> marks, boolean thin) {
        double thickness = thin ? Math.min(WALL, 3 / scale) : WALL;
        each(Room.class, room -> marks.addAll(Line.round(room.outline(), DrawingStyle.WALL, thickness)));
        each(Delimiter.class, delimiter -> delimiter(delimiter, thickness, marks));
        each(Door.class, door -> new DoorPicture(analysis, scale).draw(door, thickness, marks));
    }

    private static void delimiter(Delimiter delimiter, double thickness, List<Mark> marks) {
        DelimiterType type = delimiter.type();
        DrawingStyle ink = type.equals(DelimiterType.WALL)
                ? DrawingStyle.LOOSE_WALL
                : type.name().equals(DelimiterType.WATERS_EDGE.name()) && !type.isFree()
                        ? DrawingStyle.WATER
                        : type.traversable() ? DrawingStyle.CROSSABLE : DrawingStyle.DELIMITER;
        marks.add(new Line(delimiter.points(), false, ink, type.opaque() ? thickness : 0));
        caption(
                Polylines.after(delimiter.points(), Polylines.length(delimiter.points()) / 4)
                        .from(),
                delimiter.name(),
                ink,
                marks);
    }

    public void markers(List<Mark> marks) {
        each(Room.class, room -> {
            if (room.box().width() * scale > LabelPlacement.NARROWEST) {
                title(room, marks);
            }
        });
        each(
                Anchorable.class,
                anchorable -> anchorable.anchor().ifPresent(anchor -> {
                    marks.add(new Symbol(
                            anchor.at(), Glyph.RING, anchorable instanceof Anchor ? 6 : 8.5, DrawingStyle.ANCHOR));
                    marks.add(new Symbol(anchor.at(), Glyph.DOT, 2.5, DrawingStyle.ANCHOR));
                    if (anchorable instanceof Anchor || scale < DETAIL) {
                        marks.add(new Text(
                                anchor.at().plus(new Point(0, 18 / scale)),
                                anchor.name(),
                                Style.TITLE,
                                DrawingStyle.TEXT,
                                2.5 * anchor.radius()));
                    }
                }));
        each(Stairs.class, stairs -> stairs(stairs, marks));
        if (scale >= DETAIL) {
            each(Landmark.class, landmark -> {
                if (landmark.furniture() == null) {
                    landmark(landmark, marks);
                }
            });
            each(AreaPin.class, pin -> {
                marks.add(new Symbol(pin.at(), pin.removes() ? Glyph.CROSS : Glyph.HANDLE, 4.5, DrawingStyle.NODE));
                caption(pin.at(), pin.name(), DrawingStyle.NODE, marks);
            });
        }
    }

    /** The name stands above the main area's node: clear of the exits' letters if the room is large enough on screen. */
    private void title(Room room, List<Mark> marks) {
        analysis.areaAt(new Spot.In(room.id())).ifPresent(area -> {
            double headroom = analysis.floorNetwork()
                            .floors()
                            .get(room.id())
                            .walls()
                            .freeRun(area.node(), new Point(0, 1), 60 / scale)
                    * scale;
            Point at = area.node().plus(new Point(0, Math.max(0, Math.min(36, headroom - 14)) / scale));
            marks.add(new Text(
                    at, room.name(), Style.TITLE, DrawingStyle.TEXT, room.box().width() - WALL));
            if (room.box().height() * scale > 44) {
                marks.add(new Text(
                        at,
                        unit.area(analysis.locations().building().floorNetwork().floorsOf(room.id()).stream()
                                .mapToDouble(floor -> floor.walls().area())
                                .sum()),
                        Style.SUBTITLE,
                        DrawingStyle.QUIET_TEXT,
                        0.8 * room.box().width()));
            }
        });
    }

    private static void landmark(Landmark landmark, List<Mark> marks) {
        boolean sign = landmark.type() == Landmark.Type.SIGN;
        Glyph glyph = switch (landmark.type()) {
            case SIGN -> Glyph.DIAMOND;
            case FIXTURE -> Glyph.SQUARE;
            case PORTABLE, WEARABLE -> landmark.traits().hidden() ? Glyph.RING : Glyph.DOT;
            case PERSON -> Glyph.PERSON;
        };
        landmark.obstacle().ifPresent(outline -> {
            marks.add(new Mark.Fill(outline, DrawingStyle.FURNITURE));
            marks.addAll(Line.round(outline, DrawingStyle.LANDMARK, 0));
        });
        marks.add(new Symbol(
                landmark.at(),
                glyph,
                sign || glyph == Glyph.PERSON ? 6 : 4.5,
                sign ? DrawingStyle.SIGN : DrawingStyle.LANDMARK));
        caption(
                landmark.at(),
                sign && landmark.name().isBlank() ? landmark.text() : landmark.name(),
                sign ? DrawingStyle.SIGN : DrawingStyle.LANDMARK,
                marks);
    }

    /** Treads for stairs, and a crossed square for a lift. */
    private void stairs(Stairs stairs, List<Mark> marks) {
        Box box = Box.around(stairs.at(), stairs.width() / 2);
        List<Point> corners = box.corners();
        marks.add(new Mark.Fill(Outline.of(corners), DrawingStyle.FLOOR));
        marks.add(new Line(corners, true, DrawingStyle.DOOR, 0));
        for (int i = 0; i < (stairs.lift() ? 2 : 4); i++) {
            double share = (i + 1) / 5.0;
            marks.add(
                    stairs.lift()
                            ? Line.between(corners.get(i), corners.get(i + 2), DrawingStyle.SWING)
                            : Line.between(
                                    corners.get(0).part(corners.get(3), share),
                                    corners.get(1).part(corners.get(2), share),
                                    DrawingStyle.SWING));
        }
        if (!stairs.lift() && stairs.width() * scale > 24) {
            marks.add(new Symbol(stairs.at(), Glyph.ARROW, 6, DrawingStyle.DOOR));
        }
        caption(new Point(stairs.at().x(), box.minY()), stairs.label(), DrawingStyle.DOOR, marks);
    }

    private static void caption(Point at, String text, DrawingStyle ink, List<Mark> marks) {
        String line = text.strip().replaceAll("\\s+", " ");
        if (!line.isEmpty()) {
            marks.add(new Text(
                    at, line.length() > 26 ? line.substring(0, 24).strip() + "…" : line, Style.CAPTION, ink, 14));
        }
    }

    private <T> void each(Class<T> type, Consumer<T> draw) {
        for (PlacedElement element : elements) {
            if (type.isInstance(element)) {
                draw.accept(type.cast(element));
            }
        }
    }
}
