package dev.enfilade.drawing;

import static java.util.Objects.requireNonNull;

import dev.enfilade.analysis.Analysis;
import dev.enfilade.catalogue.Catalogue;
import dev.enfilade.drawing.Mark.Glyph;
import dev.enfilade.drawing.Mark.Line;
import dev.enfilade.drawing.Mark.Style;
import dev.enfilade.drawing.Mark.Symbol;
import dev.enfilade.drawing.Mark.Text;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Oblong;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polylines;
import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Claimant;
import dev.enfilade.plan.Delimiter;
import dev.enfilade.plan.DelimiterType;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Furniture;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.LengthUnit;
import dev.enfilade.plan.Marker;
import dev.enfilade.plan.Pin;
import dev.enfilade.plan.Placed;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Swing;
import dev.enfilade.repair.Doorway;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Draws what the designer said, as an architect would: floors first, and walls and markers over any overlays. */
public final class PlanPicture {
    static final double WALL = 0.16;

    /** Below this many pixels to the metre, doors and markers are too small to tell apart. */
    public static final double DETAIL = 3;

    private final List<Placed> elements;
    private final Analysis analysis;
    private final LengthUnit unit;
    private final double scale;

    /**
     * A picture at a scale, in pixels to the metre.
     *
     * @param elements those in view; the analysis may be an edit behind them
     */
    public PlanPicture(List<Placed> elements, Analysis analysis, LengthUnit unit, double scale) {
        this.unit = unit;
        this.elements = elements;
        this.analysis = analysis;
        this.scale = scale;
    }

    /** Whether a marker is drawn at a scale. */
    public static boolean shows(Marker marker, double scale) {
        return scale >= DETAIL
                || marker instanceof Stairs
                || Claimant.anchorOf(marker).isPresent();
    }

    public void floors(List<Mark> marks) {
        each(Room.class, room -> {
            // The walls of a speck cover its floor.
            if (room.box().diagonal() * scale > 3) {
                marks.add(new Mark.Fill(room.outline(), Ink.FLOOR));
            }
        });
    }

    /** Tints the rooms over a picture, to show how far the tracing has come. */
    void traced(List<Mark> marks) {
        each(Room.class, room -> marks.add(new Mark.Fill(room.outline(), Ink.TRACED)));
    }

    void ghost(List<Mark> marks) {
        elements.forEach(element -> element.chains()
                .forEach(chain -> marks.add(new Line(chain.points(), chain.closed(), Ink.GHOST, WALL))));
    }

    void dimensions(List<Mark> marks) {
        elements.forEach(element -> marks.addAll(Dimensions.of(element, unit, scale, Ink.QUIET_TEXT)));
    }

    /** Shows an element as selected. */
    public static void highlight(Placed element, List<Mark> marks) {
        if (element instanceof Landmark piece && piece.furniture() != null) {
            marks.add(new Line(piece.body().orElseThrow().corners(), true, Ink.SELECTION, 0));
        } else if (element instanceof Marker marker) {
            marks.add(new Symbol(marker.at(), Glyph.HALO, 11, Ink.SELECTION));
        } else if (element instanceof Room room) {
            marks.add(new Mark.Fill(room.outline(), Ink.SELECTION_FILL));
        }
        element.chains().forEach(chain -> marks.add(new Line(chain.points(), chain.closed(), Ink.SELECTION, 0)));
    }

    /** Rugs first, and last what stands on something. */
    public void furniture(List<Mark> marks) {
        for (Furniture.Mount mount : scale >= DETAIL ? Furniture.Mount.values() : new Furniture.Mount[0]) {
            each(Landmark.class, piece -> {
                Furniture furniture = piece.furniture();
                if (furniture != null && furniture.mount() == mount) {
                    Oblong body = piece.body().orElseThrow();
                    FurniturePicture.symbol(
                            Catalogue.of(analysis.plan()).classOf(furniture), body, scale, Ink.FURNITURE_LINE, marks);
                    if (furniture.pinned() && scale >= 20) {
                        marks.add(new Symbol(body.corners().get(0), Glyph.DOT, 2.5, Ink.LANDMARK));
                    }
                }
            });
        }
    }

    /** Draws the walls and doors. Over a picture the walls are thin, so that it shows how well they fit. */
    public void walls(List<Mark> marks, boolean thin) {
        double thickness = thin ? Math.min(WALL, 3 / scale) : WALL;
        each(Room.class, room -> marks.addAll(Line.round(room.outline(), Ink.WALL, thickness)));
        each(Delimiter.class, delimiter -> delimiter(delimiter, thickness, marks));
        each(Door.class, door -> door(door, thickness, marks));
    }

    private static void delimiter(Delimiter delimiter, double thickness, List<Mark> marks) {
        DelimiterType type = delimiter.type();
        Ink ink = type.equals(DelimiterType.WALL)
                ? Ink.LOOSE_WALL
                : type.name().equals(DelimiterType.WATERS_EDGE.name()) && !type.isFree()
                        ? Ink.WATER
                        : type.traversable() ? Ink.CROSSABLE : Ink.DELIMITER;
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
            if (room.box().width() * scale > Lettering.NARROWEST) {
                title(room, marks);
            }
        });
        each(
                Claimant.class,
                claimant -> claimant.anchor().ifPresent(anchor -> {
                    marks.add(new Symbol(anchor.at(), Glyph.RING, claimant instanceof Anchor ? 6 : 8.5, Ink.ANCHOR));
                    marks.add(new Symbol(anchor.at(), Glyph.DOT, 2.5, Ink.ANCHOR));
                    if (claimant instanceof Anchor || scale < DETAIL) {
                        marks.add(new Text(
                                anchor.at().plus(new Point(0, 18 / scale)),
                                anchor.name(),
                                Style.TITLE,
                                Ink.TEXT,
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
            each(Pin.class, pin -> {
                marks.add(new Symbol(pin.at(), pin.removes() ? Glyph.CROSS : Glyph.HANDLE, 4.5, Ink.NODE));
                caption(pin.at(), pin.name(), Ink.NODE, marks);
            });
        }
    }

    /** The name stands above the main area's node: clear of the exits' letters if the room is large enough on screen. */
    private void title(Room room, List<Mark> marks) {
        analysis.areaAt(new Spot.In(room.id())).ifPresent(area -> {
            double headroom =
                    analysis.terrain().floors().get(room.id()).walls().freeRun(area.node(), new Point(0, 1), 60 / scale)
                            * scale;
            Point at = area.node().plus(new Point(0, Math.max(12, Math.min(36, headroom - 14)) / scale));
            marks.add(
                    new Text(at, room.name(), Style.TITLE, Ink.TEXT, room.box().width() * 1.05));
            if (room.box().height() * scale > 44) {
                marks.add(new Text(
                        at,
                        unit.area(analysis.locations().building().terrain().floorsOf(room.id()).stream()
                                .mapToDouble(floor -> floor.walls().area())
                                .sum()),
                        Style.SUBTITLE,
                        Ink.QUIET_TEXT,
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
            marks.add(new Mark.Fill(outline, Ink.FURNITURE));
            marks.addAll(Line.round(outline, Ink.LANDMARK, 0));
        });
        marks.add(new Symbol(
                landmark.at(), glyph, sign || glyph == Glyph.PERSON ? 6 : 4.5, sign ? Ink.SIGN : Ink.LANDMARK));
        caption(
                landmark.at(),
                sign && landmark.name().isBlank() ? landmark.text() : landmark.name(),
                sign ? Ink.SIGN : Ink.LANDMARK,
                marks);
    }

    /** Treads for stairs, and a crossed square for a lift. */
    private void stairs(Stairs stairs, List<Mark> marks) {
        Box box = Box.around(stairs.at(), stairs.width() / 2);
        List<Point> corners = box.corners();
        marks.add(new Mark.Fill(Outline.of(corners), Ink.FLOOR));
        marks.add(new Line(corners, true, Ink.DOOR, 0));
        for (int i = 0; i < (stairs.lift() ? 2 : 4); i++) {
            double share = (i + 1) / 5.0;
            marks.add(
                    stairs.lift()
                            ? Line.between(corners.get(i), corners.get(i + 2), Ink.SWING)
                            : Line.between(
                                    corners.get(0).part(corners.get(3), share),
                                    corners.get(1).part(corners.get(2), share),
                                    Ink.SWING));
        }
        if (!stairs.lift() && stairs.width() * scale > 24) {
            marks.add(new Symbol(stairs.at(), Glyph.ARROW, 6, Ink.DOOR));
        }
        caption(new Point(stairs.at().x(), box.minY()), stairs.label(), Ink.DOOR, marks);
    }

    private static void caption(Point at, String text, Ink ink, List<Mark> marks) {
        String line = text.strip().replaceAll("\\s+", " ");
        if (!line.isEmpty()) {
            marks.add(new Text(
                    at, line.length() > 26 ? line.substring(0, 24).strip() + "…" : line, Style.CAPTION, ink, 14));
        }
    }

    private void door(Door door, double thickness, List<Mark> marks) {
        Optional<Doorway> doorway = analysis.terrain().doorways().find(door.id());
        if (doorway.isPresent() && scale >= DETAIL) {
            doorway(doorway.get(), thickness, marks);
        } else if (doorway.isEmpty() && analysis.plan().find(door.id()).isPresent()) {
            analysis.locations().delimitersNear(door.level(), door.box().grown(WALL)).stream()
                    .flatMap(line -> line.legs().stream())
                    .filter(leg -> door.swing() != null && leg.distance(door.at()) <= WALL)
                    .findFirst()
                    .ifPresentOrElse(
                            leg -> {
                                Point into = leg.outward()
                                        .times(requireNonNull(door.swing()).opensTo(leg.outward()) ? 1 : -1);
                                marks.add(new Line(
                                        List.of(
                                                door.at().minus(into.times(WALL)),
                                                door.at().plus(into.times(WALL))),
                                        false,
                                        Ink.PAPER,
                                        door.width()));
                                leaves(door, door.at(), into, Ink.DOOR, marks);
                            },
                            () -> marks.add(new Symbol(door.at(), Glyph.CROSS, 6, Ink.MISTAKE)));
        }
    }

    private void doorway(Doorway doorway, double thickness, List<Mark> marks) {
        // A door that is wider than its room is among the problems, and must not blot out the rest of the plan.
        Door door = doorway.door()
                .withWidth(Math.min(
                        doorway.door().width(),
                        analysis.terrain()
                                .floors()
                                .get(doorway.near().floorId())
                                .box()
                                .diagonal()));
        Doorway.Side near = doorway.near();
        Doorway.Side far = doorway.far();
        Point half = near.outward().times(Math.max(thickness, 1 / scale) / 2 + 0.8 / scale);
        marks.add(new Line(
                List.of(near.foot().minus(half), (far == null ? near.foot() : far.foot()).plus(half)),
                false,
                Ink.FLOOR,
                door.width()));
        if (door.access().onlyTowards() != null) {
            marks.add(new Symbol(
                    doorway.at(),
                    Glyph.ARROW,
                    10,
                    Ink.LOCKED,
                    near.outward().bearing() + (door.access().allows(near.outward()) ? 0 : 180)));
        }
        Swing swing = analysis.terrain().swingOf(doorway);
        Point into = near.outward().times(swing.opensTo(near.outward()) ? 1 : -1);
        leaves(
                door.withSwing(swing),
                far != null && swing.opensTo(near.outward()) ? far.foot() : near.foot(),
                into,
                door.state() == Door.State.LOCKED
                        ? Ink.LOCKED
                        : analysis.plan().provenance().inferred().contains(door.id()) ? Ink.INFERRED : Ink.DOOR,
                marks);
    }

    /** Draws a door that has a swing, with its middle at a point of a wall's face, opening along a unit vector. */
    public static void leaves(Door door, Point middle, Point into, Ink ink, List<Mark> marks) {
        Point half = into.left().times(door.width() / 2);
        Point left = middle.minus(half);
        Point right = middle.plus(half);
        Ink sweep = door.state() == Door.State.OPEN ? Ink.OPENING : Ink.SWING;
        if (!door.hasLeaf() || door.state() == Door.State.LOCKED) {
            marks.add(Line.between(left, right, door.hasLeaf() ? ink : Ink.OPENING));
        }
        if (door.hasLeaf()) {
            marks.addAll(
                    switch (requireNonNull(door.swing()).hinge()) {
                        case LEFT -> leaf(left, right, into, ink, sweep);
                        case RIGHT -> leaf(right, left, into, ink, sweep);
                        case DOUBLE ->
                            Stream.of(left, right)
                                    .flatMap(hinge -> leaf(hinge, middle, into, ink, sweep).stream())
                                    .toList();
                        case SLIDING ->
                            List.of(
                                    Line.between(left, left.part(right, 0.6), ink),
                                    Line.between(
                                            right.plus(into.times(WALL / 2)),
                                            left.part(right, 0.4).plus(into.times(WALL / 2)),
                                            ink));
                    });
        }
    }

    private static List<Line> leaf(Point hinge, Point latch, Point into, Ink ink, Ink sweep) {
        Point shut = latch.minus(hinge);
        return List.of(
                Line.between(hinge, hinge.plus(into.times(shut.length())), ink),
                Line.arc(hinge, shut.length(), shut.bearing(), Math.copySign(90, shut.cross(into)), sweep));
    }

    private <T> void each(Class<T> type, Consumer<T> draw) {
        for (Placed element : elements) {
            if (type.isInstance(element)) {
                draw.accept(type.cast(element));
            }
        }
    }
}
