package dev.enfilade.game.narration;

import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.StoryDoor;
import java.util.List;

/** One floor's share of the story: its places, those outside its outer doors, and the doors whose near side it is. */
record FloorStory(List<Place> places, List<StoryDoor> doors) {
    static final FloorStory NONE = new FloorStory(List.of(), List.of());
}
