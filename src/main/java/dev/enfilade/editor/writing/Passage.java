package dev.enfilade.editor.writing;

import dev.enfilade.plan.Anchor;
import dev.enfilade.plan.Anchorable;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.LocationData;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.Window;
import dev.enfilade.plan.parts.AnchorClaim;
import dev.enfilade.plan.parts.DoorText;
import java.util.ArrayList;
import java.util.List;

/** One of the texts that the designer can write for an element. */
public enum Passage {
    DESCRIPTION("Description", "Told under the name of the place, each time that the player looks round"),
    EXAMINED("Description", "Told to a player who examines it"),
    SIGN("Text", "What the sign says"),
    SPEECH("Says", "What they say when they are spoken to"),
    APPEARANCE("First appearance", "Told in place of listing it, until it is first moved"),
    SURROUNDINGS("Surroundings", "Told under the name of the location round it"),
    FIRST_ENTRY("On first entry", "Told once, when the player first comes here");

    private final String title;
    private final String purpose;

    Passage(String title, String purpose) {
        this.title = title;
        this.purpose = purpose;
    }

    public String title() {
        return title;
    }

    /** When the player reads it. */
    public String purpose() {
        return purpose;
    }

    /** Those that an element has, with its description first; none if the game never describes it. */
    public static List<Passage> of(Element element) {
        if (element instanceof Room || element instanceof Anchor) {
            return List.of(DESCRIPTION, FIRST_ENTRY);
        }
        if (element instanceof Landmark landmark) {
            List<Passage> passages = new ArrayList<>();
            passages.add(landmark.type() == Landmark.Type.SIGN ? SIGN : EXAMINED);
            if (landmark.type() == Landmark.Type.PERSON) {
                passages.add(SPEECH);
            }
            if (landmark.type() != Landmark.Type.SIGN && !landmark.traits().scenery()) {
                passages.add(APPEARANCE);
            }
            if (landmark.claim() != null) {
                passages.addAll(List.of(SURROUNDINGS, FIRST_ENTRY));
            }
            return passages;
        }
        return element instanceof Door || element instanceof Window || element instanceof Stairs
                ? List.of(EXAMINED)
                : List.of();
    }

    /** Whether an element could have a description and has none. */
    public static boolean isUndescribed(Element element) {
        List<Passage> passages = of(element);
        return !passages.isEmpty() && passages.get(0).read(element).isBlank();
    }

    /** Whether it tells of a place, and not of something in one. */
    boolean isOfAPlace() {
        return this == DESCRIPTION || this == SURROUNDINGS || this == FIRST_ENTRY;
    }

    /** Its text, in an element that has this passage. */
    public String read(Element element) {
        return switch (this) {
            case DESCRIPTION, SURROUNDINGS -> dataOf(element).description();
            case FIRST_ENTRY -> dataOf(element).firstEntry();
            case SPEECH -> ((Landmark) element).traits().speech();
            case APPEARANCE -> ((Landmark) element).traits().appearance();
            case EXAMINED, SIGN ->
                element instanceof Landmark landmark
                        ? landmark.text()
                        : doorTextOf(element).description();
        };
    }

    /** An element that has this passage, with another text for it. */
    public Element write(Element element, String text) {
        return switch (this) {
            case DESCRIPTION, SURROUNDINGS -> with(element, dataOf(element).withDescription(text));
            case FIRST_ENTRY -> with(element, dataOf(element).withFirstEntry(text));
            case SPEECH ->
                ((Landmark) element).withTraits(((Landmark) element).traits().withSpeech(text));
            case APPEARANCE ->
                ((Landmark) element).withTraits(((Landmark) element).traits().withAppearance(text));
            case EXAMINED, SIGN ->
                element instanceof Landmark landmark
                        ? landmark.withText(text)
                        : with(element, doorTextOf(element).withDescription(text));
        };
    }

    private static LocationData dataOf(Element element) {
        return element instanceof Room room ? room.data() : claimOf(element).data();
    }

    private static AnchorClaim claimOf(Element element) {
        return Anchorable.anchorOf(element).orElseThrow().claim();
    }

    private static Element with(Element element, LocationData data) {
        return element instanceof Room room
                ? room.withData(data)
                : ((Anchorable) element).claiming(claimOf(element).withData(data));
    }

    private static DoorText doorTextOf(Element element) {
        if (element instanceof Door door) {
            return door.doorText();
        }
        return element instanceof Window window ? window.text() : ((Stairs) element).text();
    }

    private static Element with(Element element, DoorText text) {
        if (element instanceof Door door) {
            return door.withDoorText(text);
        }
        return element instanceof Window window ? window.withText(text) : ((Stairs) element).withText(text);
    }
}
