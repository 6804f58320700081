package dev.enfilade.story;

import java.util.List;

/** One floor's share of the story: its places, those outside its outer doors, and the gates whose near side it is. */
record Chapter(List<Place> places, List<Gate> gates) {
    static final Chapter NONE = new Chapter(List.of(), List.of());
}
