package dev.enfilade.editor.outline;

import java.util.List;

/**
 * A part of the outline that holds elements, and can be folded.
 *
 * @param roomId the room that it is, or whose furniture it is; empty for any other
 */
public record Branch(Kind kind, int level, String roomId) {
    static final Branch QUESTS = new Branch(Kind.QUESTS, 0, "");
    static final Branch RULES = new Branch(Kind.RULES, 0, "");
    static final Branch REGIONS = new Branch(Kind.REGIONS, 0, "");
    static final Branch RELATIONS = new Branch(Kind.RELATIONS, 0, "");

    public enum Kind {
        LEVEL,
        ROOM,
        /** What is on a level and in no room. */
        OUTSIDE,
        FURNITURE,
        QUESTS,
        RULES,
        REGIONS,
        RELATIONS
    }

    static Branch level(int level) {
        return new Branch(Kind.LEVEL, level, "");
    }

    /** A room, or with no id the rest of a level. */
    static Branch room(int level, String roomId) {
        return new Branch(roomId.isEmpty() ? Kind.OUTSIDE : Kind.ROOM, level, roomId);
    }

    Branch furniture() {
        return new Branch(Kind.FURNITURE, level, roomId);
    }

    /** This branch and those that it lies within. */
    List<Branch> path() {
        return switch (kind) {
            case FURNITURE -> List.of(this, room(level, roomId), level(level));
            case ROOM, OUTSIDE -> List.of(this, level(level));
            case LEVEL, QUESTS, RULES, REGIONS, RELATIONS -> List.of(this);
        };
    }
}
