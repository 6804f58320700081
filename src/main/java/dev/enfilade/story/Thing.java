package dev.enfilade.story;

import dev.enfilade.analysis.Sighting;
import dev.enfilade.areas.Area;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Traits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A landmark in the game. One that lies outside every room has no home, and can only be seen.
 *
 * @param within as the designer gave it; {@link Stowage} says whether it holds good
 */
public record Thing(
        String id,
        Noun noun,
        Landmark.Type type,
        String text,
        @Nullable String home,
        Traits.Holds holds,
        String key,
        String within,
        boolean hidden,
        String speech,
        boolean seat)
        implements Prop {
    private static final Pattern PROPER = Pattern.compile("(?s)(?!(The|An?|Some)\\s)\\p{Lu}.*");

    /** The thing for a landmark, which for a piece of furniture stands for its whole suite. */
    static Thing of(Sighting sighting, Suites suites, Wording wording, Grammar grammar) {
        Landmark landmark = sighting.landmark();
        Traits traits = landmark.traits();
        boolean sign = landmark.type() == Landmark.Type.SIGN;
        boolean person = landmark.type() == Landmark.Type.PERSON;
        String name = landmark.name().isBlank()
                ? wording.say(sign ? "name.sign" : person ? "name.person" : "name.thing")
                : landmark.name().strip();
        List<String> more = new ArrayList<>(sign ? grammar.signWords() : List.of());
        traits.aliases().forEach(alias -> more.addAll(Grammar.words(alias)));
        int count = suites.size(landmark.id());
        Noun noun =
                count > 1 ? Noun.several(name, count, more, wording, grammar) : Noun.of(name, more, wording, grammar);
        Area home = sighting.area();
        return new Thing(
                landmark.id(),
                person && PROPER.matcher(name).matches() ? noun.proper(wording) : noun,
                landmark.type(),
                count > 1 && !landmark.text().isBlank()
                        ? wording.say(
                                "examine.alike", Map.of("text", landmark.text().strip()))
                        : landmark.text().strip(),
                home == null ? null : home.id(),
                landmark.holds(),
                landmark.holds().hasLid() ? traits.key() : "",
                suites.leader(traits.within()),
                traits.hidden(),
                traits.speech().strip(),
                traits.seat() && !person);
    }

    /** Whether it is read out to a player who can see it. */
    public boolean isSign() {
        return type == Landmark.Type.SIGN && !text.isEmpty();
    }

    public boolean isPerson() {
        return type == Landmark.Type.PERSON;
    }

    @Override
    public boolean canOpen() {
        return holds.hasLid();
    }

    @Override
    public Door.State state() {
        return switch (holds) {
            case OPEN -> Door.State.OPEN;
            case CLOSED -> Door.State.CLOSED;
            case LOCKED -> Door.State.LOCKED;
            case NOTHING, SURFACE, LIDLESS -> Door.State.OPENING;
        };
    }
}
