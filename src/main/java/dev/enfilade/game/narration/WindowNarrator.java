package dev.enfilade.game.narration;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Noun;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.StoryWindow;
import dev.enfilade.game.story.Thing;
import dev.enfilade.locations.Location;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Wall;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.parts.DoorText;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.repair.Aperture;
import dev.enfilade.space.sight.LineOfSight;
import dev.enfilade.space.sight.Lookout;
import dev.enfilade.space.sight.Sighting;
import dev.enfilade.text.Keyword;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns the apertures round one floor into its areas' windows. Like windows in one wall of an area are one, and so is all
 * of an area's railing, glass or drop that has one name.
 */
final class WindowNarrator {

    /** So that a furnished room does not drown the view, only this many of its largest pieces are told. */
    private static final int MOST_FURNITURE = 3;

    /** What the apertures that are told as one have in common. Only windows are parted by their direction. */
    private record Likeness(
            StoryWindow.Form form, String name, @Nullable Direction direction) {}

    private final Map<String, List<Outlook>> outlooks;
    private final List<Sighting> sightings;
    private final Map<String, Thing> things;
    private final Function<Location, String> called;
    private final Wording wording;
    private final Grammar grammar;

    /**
     * A narrator for some outlooks.
     *
     * @param sightings those of the things that are on their floor or may be seen from it
     */
    WindowNarrator(
            List<Outlook> outlooks,
            List<Sighting> sightings,
            Map<String, Thing> things,
            Function<Location, String> called,
            Wording wording,
            Grammar grammar) {
        this.outlooks = outlooks.stream()
                .collect(Collectors.groupingBy(outlook -> outlook.area().id()));
        this.sightings = sightings;
        this.things = things;
        this.called = called;
        this.wording = wording;
        this.grammar = grammar;
    }

    List<StoryWindow> windowsOf(Area area) {
        Map<Likeness, List<Outlook>> alike = outlooks.getOrDefault(area.id(), List.of()).stream()
                .sorted(Comparator.<Outlook, StoryWindow.Form>comparing(
                                outlook -> formOf(outlook.lookout().aperture()))
                        .thenComparing(Outlook::direction)
                        .thenComparing(outlook -> outlook.lookout().aperture().id(), Element.ID_ORDER))
                .collect(Collectors.groupingBy(this::likeness, LinkedHashMap::new, Collectors.toList()));
        Map<String, String> firstCalled = new HashMap<>();
        List<StoryWindow> windows = new ArrayList<>();
        alike.forEach((likeness, group) -> windows.add(window(area, likeness, group, firstCalled)));
        return List.copyOf(windows);
    }

    /** How something is seen that lies beyond an aperture: {@code over the railing}. */
    static String through(Aperture aperture, Wording wording) {
        return wording.say(
                "through." + Keyword.of(formOf(aperture)),
                Map.of("thing", Noun.definite(nameOf(aperture, wording), wording)));
    }

    private static String nameOf(Aperture aperture, Wording wording) {
        String own = aperture.element().name().strip();
        String usual =
                LineOfSight.isAboveTheEye(aperture) ? "name.window.high" : "name." + Keyword.of(formOf(aperture));
        return own.isEmpty() ? wording.say(usual) : own;
    }

    private static StoryWindow.Form formOf(Aperture aperture) {
        if (!(aperture.element() instanceof Wall wall)) {
            return StoryWindow.Form.WINDOW;
        }
        return switch (wall.form()) {
            case SOLID, GLASS -> StoryWindow.Form.GLASS;
            case RAILING -> StoryWindow.Form.RAILING;
            case OPEN -> StoryWindow.Form.DROP;
        };
    }

    private Likeness likeness(Outlook outlook) {
        Aperture aperture = outlook.lookout().aperture();
        StoryWindow.Form form = formOf(aperture);
        return new Likeness(
                form, nameOf(aperture, wording), form == StoryWindow.Form.WINDOW ? outlook.direction() : null);
    }

    private StoryWindow window(Area area, Likeness likeness, List<Outlook> group, Map<String, String> firstCalled) {
        List<DoorText> texts = group.stream()
                .flatMap(outlook -> outlook.lookout().aperture().element() instanceof Window window
                        ? Stream.of(window.text())
                        : Stream.empty())
                .toList();
        List<String> words = new ArrayList<>(grammar.wordsForKind(Keyword.of(likeness.form)));
        texts.forEach(text -> text.aliases().forEach(alias -> words.addAll(Grammar.words(alias))));
        Noun one = Noun.of(likeness.name, words, wording, grammar);
        List<Outlook> clear = group.stream()
                .filter(outlook -> !LineOfSight.isAboveTheEye(outlook.lookout().aperture()))
                .toList();
        Outlook first = group.get(0);
        return new StoryWindow(
                String.join(
                        String.valueOf(Element.RESERVED),
                        first.lookout().aperture().id(),
                        area.id(),
                        first.direction().word()),
                group.stream()
                        .map(outlook -> outlook.lookout().aperture().element().id())
                        .distinct()
                        .toList(),
                texts.size() > 1 && !one.plural()
                        ? Noun.several(likeness.name, texts.size(), words, wording, grammar)
                        : one,
                texts.stream()
                        .map(text -> text.description().strip())
                        .filter(text -> !text.isEmpty())
                        .distinct()
                        .collect(Collectors.joining(" ")),
                likeness.form,
                group.stream().map(Outlook::direction).distinct().toList(),
                destinations(clear, area),
                thingsThrough(clear.stream().map(Outlook::lookout).collect(Collectors.toSet()), area, firstCalled));
    }

    /** The outside is told only if nothing more is known. A room that lies below a balcony in the open air shows only its roof. */
    private List<String> destinations(List<Outlook> clear, Area area) {
        boolean openAir = outlooks.getOrDefault(area.id(), List.of()).stream()
                .anyMatch(outlook -> outlook.isOverAnEdge() && !outlook.isIntoARoom());
        List<String> known = new ArrayList<>();
        for (Outlook outlook : clear) {
            Location beyond = outlook.beyond();
            if (beyond != null && !(openAir && outlook.below() && outlook.isIntoARoom())) {
                known.add(wording.say(
                        outlook.below() ? "destination.below" : "destination.room",
                        Map.of("room", called.apply(beyond))));
            }
        }
        return known.isEmpty() && !clear.isEmpty()
                ? List.of(wording.say("destination.outside"))
                : known.stream().distinct().toList();
    }

    /**
     * Things of one name that are in sight together get numbers, so furniture is left out if it has a namesake on this floor
     * or through another of the area's windows.
     *
     * @param firstCalled for each name, the id of the piece of furniture that the area sees by it
     */
    private List<String> thingsThrough(Set<Lookout> lookouts, Area area, Map<String, String> firstCalled) {
        List<Sighting> seen = sightings.stream()
                .filter(sighting -> !Collections.disjoint(sighting.lookouts(), lookouts)
                        && !area.id().equals(thing(sighting).home()))
                .toList();
        Set<String> atHand = sightings.stream()
                .filter(sighting -> sighting.area() != null
                        && Objects.equals(sighting.area().floorId(), area.floorId()))
                .map(sighting -> thing(sighting).noun().spoken())
                .collect(Collectors.toSet());
        List<String> told = new ArrayList<>();
        for (Sighting piece : DistantFurniture.largestFirst(seen)) {
            Thing thing = thing(piece);
            if (told.size() < MOST_FURNITURE
                    && DistantFurniture.isNotable(piece.landmark())
                    && !atHand.contains(thing.noun().spoken())
                    && firstCalled
                            .computeIfAbsent(thing.noun().spoken(), name -> thing.id())
                            .equals(thing.id())) {
                told.add(thing.id());
            }
        }
        return seen.stream()
                .map(Sighting::landmark)
                .filter(landmark -> landmark.furniture() == null || told.contains(landmark.id()))
                .map(Landmark::id)
                .toList();
    }

    private Thing thing(Sighting sighting) {
        return requireNonNull(things.get(sighting.landmark().id()));
    }
}
