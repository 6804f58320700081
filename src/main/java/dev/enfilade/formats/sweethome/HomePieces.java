package dev.enfilade.formats.sweethome;

import dev.enfilade.formats.importing.DoorFacts;
import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.importing.Shaft;
import dev.enfilade.formats.importing.StairTags;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.XmlElement;
import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.geometry.Outline;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.parts.Footprint;
import dev.enfilade.plan.parts.Furniture;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.plan.usage.UseNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a home's doors, windows, staircases and furniture. */
final class HomePieces {
    static final Pattern ELEMENTS = Pattern.compile("doorOrWindow|pieceOfFurniture|furnitureGroup|light|shelfUnit");

    /** A railing is thinner than this many metres, and stairs may stop so far short of their floor. */
    private static final double SLACK = 0.3;

    /** A light that hangs above this many metres is no furniture. */
    private static final double OVERHEAD = 1.7;

    /** A lower piece is walked over. */
    private static final double FLAT = 0.05;

    /** A longer piece is a part of the building, such as a roof. */
    private static final double LONGEST = 5;

    private final RawImport rawImport;
    private final double unit;
    private final HomeLevels levels;
    private final FurnitureMatch classes;

    /** The floor that the staircases take, by the level that they lead to. */
    private final Map<Integer, List<Outline>> wells = new HashMap<>();

    private final Map<Integer, List<Point>> doors = new HashMap<>();

    /** For each piece of furniture that has a class, the metres from the floor to its bottom and to its top. */
    private record Extent(Landmark thing, double bottom, double top) {}

    private final List<Extent> extents = new ArrayList<>();

    HomePieces(RawImport rawImport, double unit, HomeLevels levels) {
        this.rawImport = rawImport;
        this.unit = unit;
        this.levels = levels;
        this.classes = new FurnitureMatch(Catalogue.of(rawImport.settings()));
    }

    void read(XmlElement element, HomeLevels.Storey storey) throws FileException {
        Piece piece = new Piece(element, unit);
        if (element.attribute("visible").equals("false")) {
            rawImport.report().passedOver("hidden doors, windows and furniture", piece.name());
        } else if (DoorOrWindow.isOne(element)) {
            readOpening(new DoorOrWindow(piece), storey.number());
        } else if (isASet(piece)) {
            for (XmlElement member : members(element)) {
                read(member, storey);
            }
        } else if (element.attribute("x").isEmpty()) {
            rawImport.report().passedOver("furniture without a place", piece.name());
        } else {
            readFurniture(piece, storey);
        }
    }

    /** The middles of a level's doors. */
    List<Point> doorsOn(int level) {
        return doors.getOrDefault(level, List.of());
    }

    List<Outline> wellsOn(int level) {
        return wells.getOrDefault(level, List.of());
    }

    /** Puts each raised piece on the table or the like that it rests on, once all have been read. */
    void stack() throws FileException {
        BoxIndex<Extent> surfaces = new BoxIndex<>(
                extents.stream()
                        .filter(extent -> extent.thing.holds() == LandmarkTraits.Holds.SURFACE
                                && extent.thing.obstacle().isPresent())
                        .toList(),
                extent -> extent.thing.body().orElseThrow().box());
        for (Extent upper : extents) {
            Landmark thing = upper.thing;
            Optional<Extent> under = surfaces.near(thing.box()).stream()
                    .filter(surface -> thing.obstacle().isEmpty()
                            && surface.thing.level() == thing.level()
                            && Math.abs(surface.top - upper.bottom) < SLACK / 2
                            && surface.thing.body().orElseThrow().distance(thing.at()) <= 0)
                    .findFirst();
            if (under.isPresent()) {
                rawImport.add(thing.withTraits(
                        thing.traits().withWithin(under.get().thing.id())));
            }
        }
    }

    private static List<XmlElement> members(XmlElement group) {
        return group.children().stream()
                .filter(child -> ELEMENTS.matcher(child.name()).matches())
                .toList();
    }

    /** Whether a group holds things in their own right, such as a table and its chairs, and is not one thing built of parts. */
    private boolean isASet(Piece group) throws FileException {
        for (XmlElement element : members(group.element())) {
            Piece member = new Piece(element, unit);
            if (DoorOrWindow.isOne(element)
                    || isStairs(member)
                    || isRailing(member)
                    || isASet(member)
                    || (!element.attribute("x").isEmpty()
                            && classes.classOf(member).isPresent())) {
                return true;
            }
        }
        return false;
    }

    private void readOpening(DoorOrWindow opening, int level) throws FileException {
        Piece piece = opening.piece();
        boolean door = opening.isDoor();
        LayerRole role =
                rawImport.role((door ? "door: " : "window: ") + piece.name(), door ? LayerRole.DOOR : LayerRole.WINDOW);
        if (role == LayerRole.WINDOW) {
            rawImport
                    .openings()
                    .addWindow(level, "", List.of(opening.middle()), opening.width(), opening.sill(), opening.height());
        } else if (role == LayerRole.DOOR) {
            if (opening.isCalled(LayerRole.WINDOW)) {
                rawImport.report().repaired("Windows that reach the floor and open, taken for doors", piece.name());
            }
            String id = rawImport
                    .openings()
                    .addDoor(
                            level,
                            "",
                            List.of(opening.middle()),
                            opening.width(),
                            opening.isBare() ? Door.State.OPENING : Door.State.CLOSED);
            doors.computeIfAbsent(level, fresh -> new ArrayList<>()).add(opening.middle());
            opening.swing().ifPresent(swing -> rawImport.openings().hang(id, swing));
            rawImport
                    .openings()
                    .noteDoorFacts(
                            id,
                            new DoorFacts(
                                    DoorFacts.Flow.BOTH_WAYS, opening.form().orElse(null), false, null));
        } else {
            rawImport.report().passedOver("doors and windows that are not wanted", piece.name());
        }
    }

    /** A "stair gate" and a "cupboard under the stairs" are no stairs. */
    private static boolean isStairs(Piece piece) throws FileException {
        String name = UseNames.words(piece.name());
        boolean called = UseNames.named(name).equals(Optional.of(UseNames.STAIRS));
        boolean endsSo =
                UseNames.exactly(name.substring(name.lastIndexOf(' ') + 1)).equals(Optional.of(UseNames.STAIRS));
        return !piece.element().attribute("staircaseCutOutShape").isEmpty()
                || name.matches("(.* )?ramp")
                || (called && (endsSo || piece.metres("height", 250) > HomeLevels.HEADROOM));
    }

    private static boolean isRailing(Piece piece) throws FileException {
        return piece.wordings().stream().anyMatch(LayerRole::speaksOfRailing)
                && Math.min(piece.metres("width", 0), piece.metres("depth", 0)) < SLACK
                && piece.standsOnTheFloor();
    }

    private void readFurniture(Piece piece, HomeLevels.Storey storey) throws FileException {
        OrientedRectangle body = piece.body();
        boolean standing = piece.standsOnTheFloor();
        FurnitureClass type = piece.metres("elevation", 0) > OVERHEAD
                        && piece.element().name().equals("light")
                ? null
                : classes.classOf(piece).orElse(null);
        String layer = "other furniture";
        LayerRole guess = LayerRole.SKIP;
        if (isStairs(piece)) {
            layer = "stairs";
            guess = LayerRole.STAIRS;
        } else if (isRailing(piece)) {
            layer = "railings";
            guess = LayerRole.WALL;
        } else if (type != null
                || (standing
                        && !piece.name().isBlank()
                        && isSolid(piece)
                        && Math.max(body.width(), body.depth()) < LONGEST)) {
            layer = standing ? "furniture on the floor" : "furniture off the floor";
            guess = LayerRole.LANDMARK;
        }
        LayerRole role = rawImport.role(layer, guess);
        if (role.isShaft()) {
            addStairs(piece, storey, role);
        } else if (role == LayerRole.WALL) {
            Segment axis = Polygons.longAxis(body.corners());
            rawImport.addWall(
                    storey.number(),
                    List.of(axis.from(), axis.to()),
                    Math.min(body.width(), body.depth()),
                    Wall.Form.RAILING);
        } else if (role == LayerRole.LANDMARK) {
            addFurniture(piece, type, standing, storey.number());
        } else {
            rawImport.report().passedOver(layer + ", such as lights, hangings and roofs", piece.name());
        }
    }

    /** A staircase's height takes in its handrail, so it leads to the highest floor that is below its top. */
    private void addStairs(Piece piece, HomeLevels.Storey storey, LayerRole role) throws FileException {
        double height = piece.metres("height", 250);
        double top = storey.elevation() + piece.top() + SLACK;
        List<Integer> stops = List.of(storey.number(), levels.reachedFrom(storey, top));
        if (role == LayerRole.LIFT) {
            rawImport.addShaft(Shaft.of(List.of(piece.body().centre()), Shaft.Shape.PLACES, stops)
                    .withType(Stairs.Type.LIFT));
        } else {
            Stairs.Type named = StairTags.typeOf(piece.name());
            boolean fewSteps = height <= HomeLevels.HEADROOM && !levels.hasFloorUpTo(storey, top);
            if (!fewSteps) {
                wells.computeIfAbsent(stops.get(1), level -> new ArrayList<>())
                        .add(piece.body().outline());
            }
            rawImport.addShaft(Staircase.of(piece, fewSteps ? stops.subList(0, 1) : stops)
                    .withType(named == Stairs.Type.LIFT ? Stairs.Type.STAIRS : named));
        }
    }

    private void addFurniture(Piece piece, @Nullable FurnitureClass type, boolean standing, int level)
            throws FileException {
        OrientedRectangle body = piece.body();
        boolean flat = piece.metres("height", 100) < FLAT;
        Landmark thing = new Landmark(
                rawImport.nextId(ElementKind.LANDMARK),
                level,
                commonNoun(piece.name(), type),
                body.centre(),
                Landmark.Type.FIXTURE,
                piece.element().attribute("description"));
        FurnitureClass drawnAs = type == null && standing && isSolid(piece) ? classes.plain() : type;
        if (Math.min(body.width(), body.depth()) >= 0.01
                && Math.max(body.width(), body.depth()) <= 1000
                && drawnAs != null) {
            thing = thing.withFootprint(new Footprint(
                    thousandths(body.width()),
                    thousandths(body.depth()),
                    thousandths(body.ahead().bearing())));
            Furniture.Mount mount = !standing
                    ? Furniture.Mount.RAISED
                    : flat || drawnAs.isFlat() ? Furniture.Mount.FLAT : Furniture.Mount.STANDING;
            thing = thing.withFurniture(new Furniture(drawnAs.id(), mount, true))
                    .withTraits(LandmarkTraits.NONE
                            .withAliases(drawnAs.prose().aliases())
                            .withHolds(drawnAs.prose().holds())
                            .withSeat(drawnAs.property(FurnitureClass.SEATS) > 0));
        }
        if (thing.furniture() != null) {
            extents.add(new Extent(thing, piece.metres("elevation", 0), piece.top()));
        }
        rawImport.add(thing);
        rawImport.doubt(thing.id());
        rawImport
                .report()
                .repaired(type == null ? "Furniture that fits no class" : "Furniture given a class", thing.name());
    }

    /** A group of scattered parts, such as pipes, does not take the floor that its box covers. */
    private boolean isSolid(Piece piece) throws FileException {
        double covered = 0;
        for (XmlElement member : members(piece.element())) {
            covered += unit * member.number("width", 0) * unit * member.number("depth", 0);
        }
        return members(piece.element()).isEmpty()
                || 2 * covered >= piece.body().width() * piece.body().depth();
    }

    private static double thousandths(double value) {
        return Math.rint(1000 * value) / 1000 + 0.0;
    }

    /** A catalogue's names begin with a capital, which the game would keep in mid-sentence, and may end in a number such as "-2-". */
    private static String commonNoun(String name, @Nullable FurnitureClass type) {
        String plain = name.replaceAll("\\p{Cc}+", " ").strip().replaceFirst(" -\\d+-$", "");
        if (plain.isEmpty() && type != null) {
            return type.name();
        }
        return plain.matches("\\p{Lu}\\p{Ll}.*")
                ? plain.substring(0, 1).toLowerCase(Locale.ROOT) + plain.substring(1)
                : plain;
    }
}
