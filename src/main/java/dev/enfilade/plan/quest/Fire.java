package dev.enfilade.plan.quest;

import dev.enfilade.plan.Spot;
import dev.enfilade.text.RefusalException;
import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * A fire that spreads from area to area during a quest.
 *
 * @param begins the turn at whose end it breaks out; 0 for before the first
 * @param pace the turns that it takes along an open link
 * @param doorPace the turns that it takes through a closed door
 */
@RecordBuilder
public record Fire(Spot origin, int begins, int pace, int doorPace) implements FireBuilder.With {
    private static final int SLOWEST = 10_000;

    public Fire {
        if (begins < 0) {
            throw new RefusalException("a fire cannot begin before turn 0");
        }
        if (pace < 1 || doorPace > SLOWEST) {
            throw new RefusalException("a fire takes from 1 to 10,000 turns to spread");
        }
        if (doorPace < pace) {
            throw new RefusalException("a fire cannot pass a closed door sooner than an open one");
        }
    }

    public static Fire at(Spot origin) {
        return new Fire(origin, 0, 2, 8);
    }
}
