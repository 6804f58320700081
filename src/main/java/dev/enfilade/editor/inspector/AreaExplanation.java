package dev.enfilade.editor.inspector;

import dev.enfilade.game.engine.Game;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.plan.Direction;
import dev.enfilade.space.areas.Area;
import dev.enfilade.text.Keyword;
import java.util.List;

/** What the designer is told of an area: why it exists, where it leads, and what the player reads there. */
public record AreaExplanation(String heading, String why, List<String> exits, String text) {
    public static AreaExplanation of(Area area, Story story) {
        Place place = story.place(area.id());
        List<String> exits = place.exits().stream()
                .map(exit -> exit.direction().initials() + "  "
                        + story.place(exit.to()).heading()
                        + (exit.door() == null || !exit.direction().isCompass()
                                ? ""
                                : story.door(exit.door()).hasLeaf() ? " (door)" : " (opening)"))
                .toList();
        String told = Game.describe(story, area.id(), Direction.NORTH);
        return new AreaExplanation(
                place.heading(),
                Keyword.title(area.reason()) + ": " + area.reason().explanation() + ".",
                exits,
                told.substring(place.heading().length()).strip());
    }
}
