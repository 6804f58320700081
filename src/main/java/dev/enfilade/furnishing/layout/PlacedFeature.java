package dev.enfilade.furnishing.layout;

import dev.enfilade.furnishing.catalogue.ObjectFeature;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.OrientedRectangle;

/**
 * A feature of an object, such as its body or its clearance, at its place in the room.
 *
 * @param item the index of the item that has it; {@link LayoutItem#NO_OWNER} for a part of the room
 * @param name what has it, with its article
 */
record PlacedFeature(
        String tag, Kind kind, OrientedRectangle shape, Box box, double bottom, double top, int item, String name) {
    enum Kind {
        OFF_LIMIT,
        CLEARANCE,
        AREA,
        FREE
    }

    static PlacedFeature of(String tag, OrientedRectangle shape, double bottom, double top, int item, String name) {
        Kind kind = switch (tag) {
            case ObjectFeature.OFF_LIMIT -> Kind.OFF_LIMIT;
            case ObjectFeature.CLEARANCE -> Kind.CLEARANCE;
            case ObjectFeature.AREA -> Kind.AREA;
            default -> Kind.FREE;
        };
        return new PlacedFeature(tag, kind, shape, shape.box(), bottom, top, item, name);
    }

    static PlacedFeature fixed(String tag, OrientedRectangle shape, String name) {
        return of(tag, shape, 0, LayoutItem.HEADROOM, LayoutItem.NO_OWNER, name);
    }

    /** The overlap rules, for this feature being placed where another is already. */
    boolean shuns(PlacedFeature placed) {
        return Math.min(top, placed.top) - Math.max(bottom, placed.bottom) > 1e-6
                && switch (kind) {
                    case OFF_LIMIT -> placed.kind == Kind.OFF_LIMIT || placed.kind == Kind.CLEARANCE;
                    case CLEARANCE -> placed.kind == Kind.OFF_LIMIT;
                    case AREA -> placed.kind != Kind.FREE;
                    case FREE -> false;
                };
    }

    boolean stopsWalkers() {
        return kind == Kind.OFF_LIMIT && bottom <= 0 && top > 0;
    }
}
