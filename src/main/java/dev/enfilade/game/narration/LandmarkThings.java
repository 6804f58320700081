package dev.enfilade.game.narration;

import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Noun;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.space.areas.Area;
import dev.enfilade.space.sight.Sighting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Makes the game's thing for each landmark. */
final class LandmarkThings {
    private static final Pattern PROPER = Pattern.compile("(?s)(?!(The|An?|Some)\\s)\\p{Lu}.*");

    private LandmarkThings() {}

    /** Whether it is a person whose name takes no article. */
    static boolean hasProperName(Landmark landmark) {
        return landmark.type() == Landmark.Type.PERSON
                && PROPER.matcher(landmark.name().strip()).matches();
    }

    /** The thing for a landmark, which for a piece of furniture stands for its whole group. */
    static Thing of(Sighting sighting, FurnitureGroups groups, Wording wording, Grammar grammar) {
        Landmark landmark = sighting.landmark();
        LandmarkTraits traits = landmark.traits();
        boolean sign = landmark.type() == Landmark.Type.SIGN;
        boolean person = landmark.type() == Landmark.Type.PERSON;
        String name = landmark.name().isBlank()
                ? wording.say(sign ? "name.sign" : person ? "name.person" : "name.thing")
                : landmark.name().strip();
        List<String> more = new ArrayList<>(sign ? grammar.signWords() : List.of());
        traits.aliases().forEach(alias -> more.addAll(Grammar.words(alias)));
        int count = groups.size(landmark.id());
        Noun noun =
                count > 1 ? Noun.several(name, count, more, wording, grammar) : Noun.of(name, more, wording, grammar);
        boolean scenery = traits.scenery() && landmark.type() == Landmark.Type.FIXTURE;
        Area home = sighting.area();
        return new Thing(
                landmark.id(),
                hasProperName(landmark) ? noun.proper(wording) : scenery ? noun.answeringToItsPlural() : noun,
                landmark.type(),
                count > 1 && !landmark.text().isBlank()
                        ? wording.say(
                                "examine.alike", Map.of("text", landmark.text().strip()))
                        : landmark.text().strip(),
                home == null ? null : home.id(),
                landmark.holds(),
                landmark.holds().hasLid() ? traits.key() : null,
                traits.within() == null ? null : groups.leader(traits.within()),
                traits.hidden() || traits.secret(),
                traits.speech().strip(),
                traits.seat() && !person,
                traits.secret(),
                scenery,
                traits.power(),
                traits.shines(),
                traits.appearance().strip());
    }
}
