package dev.enfilade.formats.importing;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.geometry.Point;
import dev.enfilade.geometry.Polygons;
import dev.enfilade.geometry.Segment;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.ElementKind;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.parts.DoorSwing;
import dev.enfilade.plan.parts.DoorText;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Adds the doors and windows that a reader finds to its import, and holds what the file says of each door. */
public final class RawOpenings {
    final Set<String> inferred = new HashSet<>();
    final Map<String, DoorFacts> doorFacts = new HashMap<>();

    /** The ids of the doors that the file calls main entrances. */
    final Set<String> main = new HashSet<>();

    private final RawImport rawImport;

    RawOpenings(RawImport rawImport) {
        this.rawImport = rawImport;
    }

    /** Adds a door at the middle of a point, a line or an outline, as wide as that is long unless a width is given. */
    public String addDoor(int level, String name, List<Point> drawn, double width, Door.State state)
            throws FileException {
        Segment axis = Polygons.longAxis(drawn);
        String id = rawImport.nextId(ElementKind.DOOR);
        rawImport.add(new Door(
                id,
                level,
                RoomNames.tidy(name),
                axis.at(0.5).rounded(),
                width > 0 ? width : widthAlong(axis, Door.USUAL_WIDTH),
                state));
        return id;
    }

    /** Adds a window as {@link #addDoor} adds a door. It is left out again if there proves to be no wall for it. */
    public String addWindow(int level, String name, List<Point> drawn, double width, double sill, double height)
            throws FileException {
        Segment axis = Polygons.longAxis(drawn);
        String id = rawImport.nextId(ElementKind.WINDOW);
        rawImport.add(new Window(
                id,
                level,
                RoomNames.tidy(name),
                axis.at(0.5).rounded(),
                width > 0 ? width : widthAlong(axis, Window.USUAL_WIDTH),
                Math.max(0, millimetres(sill)),
                millimetres(height) > 0 ? millimetres(height) : Window.USUAL_HEIGHT,
                DoorText.NONE));
        return id;
    }

    private static double widthAlong(Segment axis, double usual) {
        return axis.length() > 0.1 && axis.length() < RawImport.WIDEST ? millimetres(axis.length()) : usual;
    }

    private static double millimetres(double metres) {
        return Math.rint(metres * 1000) / 1000;
    }

    public void hang(String door, DoorSwing swing) {
        rawImport.elements.computeIfPresent(door, (id, element) -> ((Door) element).withSwing(swing));
    }

    public void noteMainEntrance(String door) {
        main.add(door);
    }

    public void noteDoorFacts(String door, DoorFacts facts) {
        if (!facts.equals(DoorFacts.NONE)) {
            doorFacts.put(door, facts);
        }
    }

    /** Says that a door can only be passed into one of its rooms. */
    public void leadOnlyInto(String door, String room) {
        DoorFacts known = doorFacts.getOrDefault(door, DoorFacts.NONE);
        doorFacts.put(door, new DoorFacts(known.flow(), known.form(), known.step(), room));
    }

    public void markInferred(String door) {
        inferred.add(door);
    }
}
