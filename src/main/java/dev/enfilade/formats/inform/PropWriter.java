package dev.enfilade.formats.inform;

import static java.util.Objects.requireNonNull;

import dev.enfilade.plan.Condition;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Traits;
import dev.enfilade.story.Gate;
import dev.enfilade.story.Noun;
import dev.enfilade.story.Prop;
import dev.enfilade.story.Story;
import dev.enfilade.story.Thing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The things and doors of the source. */
record PropWriter(Story story, SourceNames names, Source out) {
    void writeThings() {
        List<Thing> things = story.things().values().stream()
                .sorted(Comparator.comparing(Thing::id, Story.ID_ORDER))
                .toList();
        Map<String, List<Integer>> namesakes = IntStream.range(0, things.size())
                .boxed()
                .collect(Collectors.groupingBy(i -> things.get(i).noun().spoken()));
        out.paragraph("Book - Things and people");
        for (int i = 0; i < things.size(); i++) {
            Thing thing = things.get(i);
            List<Integer> group = requireNonNull(namesakes.get(thing.noun().spoken()));
            writeThing(thing, i + 1, group.size() > 1 ? group.get(0) + 1 : 0);
        }
        // Only now has every holder and key been declared.
        List<List<String>> hidden = new ArrayList<>();
        for (Thing thing : things) {
            Optional<String> origin = originOf(thing);
            Thing holder = story.things().get(story.stowage().origin(thing));
            if (thing.hidden()) {
                origin.ifPresent(hideout -> hidden.add(List.of(names.of(thing), hideout)));
            } else {
                String preposition = holder != null && holder.holds() == Traits.Holds.SURFACE ? " is on " : " is in ";
                origin.ifPresent(where -> out.line(names.of(thing) + preposition + where + "."));
            }
            keyOf(thing).ifPresent(out::line);
        }
        out.line("");
        out.table("Hidden Things", List.of("secret (an object)", "hideout (an object)"), hidden);
    }

    private Optional<String> originOf(Thing thing) {
        return Optional.of(story.stowage().origin(thing))
                .filter(id -> !id.isEmpty())
                .map(id -> names.of(story.stowage().isStowed(thing.id()) ? "thing" : "area", id));
    }

    private void writeThing(Thing thing, int rank, int group) {
        String name = names.of(thing);
        String home = thing.home();
        out.paragraph(name + " is " + kind(thing) + "." + names.note("thing", thing.id())
                + "\nThe telling-rank of " + name + " is " + rank + "."
                + (group == 0 ? "" : " The namesake group of " + name + " is " + group + ".")
                + (home == null ? "" : " The home of " + name + " is " + names.of("area", home) + ".")
                + printing(name, thing.noun())
                + (thing.seat() ? " " + name + " is sittable." : "")
                + (thing.isPerson() ? Source.property("speech", name, thing.speech()) : "")
                + knowing(thing, thing.noun().spoken()));
    }

    private static String kind(Thing thing) {
        boolean carried = thing.type().canBeCarried();
        String handling = thing.type() == Landmark.Type.WEARABLE
                ? "a wearable portable "
                : carried ? "a portable " : "a fixed in place ";
        return switch (thing.holds()) {
            case SURFACE -> handling + "surface";
            case LIDLESS -> handling + "receptacle";
            case OPEN -> handling + "openable receptacle";
            case CLOSED -> handling + "closed openable receptacle";
            case LOCKED -> handling + "locked closed openable receptacle";
            case NOTHING ->
                thing.isSign()
                        ? "a sign"
                        : thing.isPerson() ? "a bystander" : carried ? handling + "landmark" : "a fixture";
        };
    }

    void writeGates() {
        out.paragraph("Book - Doors");
        story.gates().values().stream()
                .sorted(Comparator.comparing(Gate::id, Story.ID_ORDER))
                .forEach(this::writeGate);
    }

    private void writeGate(Gate gate) {
        String name = names.of(gate);
        String kind = switch (gate.state()) {
            case OPENING -> "an archway";
            case OPEN -> "an open leaf-door";
            case CLOSED -> "a leaf-door";
            case LOCKED -> "a lockable locked leaf-door";
        };
        out.paragraph(name + " is " + kind + "." + names.note("door", gate.id())
                + "\n" + name + " is " + gate.direction().word() + " of " + names.of("area", gate.near())
                + " and " + gate.direction().opposite().word() + " of " + names.of("area", gate.far()) + "."
                + (gate.named() ? "\n" + name + " is titled." + printing(name, gate.noun()) : "")
                + (gate.shutSide().isEmpty()
                        ? ""
                        : "\nThe shut side of " + name + " is " + names.of("area", gate.shutSide()) + ".")
                + keyOf(gate).map(sentence -> "\n" + sentence).orElse("")
                + knowing(gate, story.grammar().doorWords(gate.hasLeaf()).get(0)));
    }

    private Optional<String> keyOf(Prop prop) {
        return story.needed(new Condition(prop.key(), false))
                .filter(key -> prop.canOpen())
                .map(key -> names.of(prop) + " is lockable. The matching key of " + names.of(prop) + " is "
                        + names.of(key) + ".");
    }

    private static String printing(String name, Noun noun) {
        return Source.property("printed name", name, noun.name())
                + Source.property("indefinite article", name, noun.article())
                + (noun.isProper() ? " " + name + " is personally-named." : "")
                + (noun.plural() ? " " + name + " is plural-named." : "");
    }

    /** How a prop is described, and what the player can call it. */
    private String knowing(Prop prop, String spoken) {
        String name = names.of(prop);
        return Source.property("description", name, prop.text())
                + Source.property("spoken name", name, spoken)
                + "\n"
                + InformGrammar.understand(
                        prop.noun().words().stream()
                                .filter(story.grammar()::canName)
                                .toList(),
                        name);
    }
}
