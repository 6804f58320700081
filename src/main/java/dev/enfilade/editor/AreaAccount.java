package dev.enfilade.editor;

import dev.enfilade.areas.Area;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Keyword;
import dev.enfilade.play.Game;
import dev.enfilade.story.Place;
import dev.enfilade.story.Story;
import java.util.List;

/** What the designer is told of an area: why it exists, where it leads, and what the player reads there. */
public record AreaAccount(String heading, String why, List<String> exits, String text) {
    public static AreaAccount of(Area area, Story story) {
        Place place = story.place(area.id());
        List<String> exits = place.exits().stream()
                .map(exit -> exit.direction().initials() + "  "
                        + story.place(exit.to()).heading()
                        + (exit.gate() == null ? "" : story.gate(exit.gate()).hasLeaf() ? " (door)" : " (opening)"))
                .toList();
        String told = Game.describe(story, area.id(), Direction.NORTH);
        return new AreaAccount(
                place.heading(),
                Keyword.title(area.reason()) + ": " + area.reason().explanation() + ".",
                exits,
                told.substring(place.heading().length()).strip());
    }
}
