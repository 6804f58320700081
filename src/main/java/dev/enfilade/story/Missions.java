package dev.enfilade.story;

import dev.enfilade.analysis.Analysis;
import dev.enfilade.plan.Claimant;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Fire;
import dev.enfilade.plan.Goal;
import dev.enfilade.plan.Keyword;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stakes;
import dev.enfilade.plan.Traits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the places and things that a plan's quests name, in a story that has no missions yet. */
public record Missions(Analysis analysis, Story story) {
    /** A quest that cannot be played, for a reason that follows "because". */
    private static final class FlawException extends Exception {
        private static final long serialVersionUID = 1;

        FlawException(String why) {
            super(why);
        }
    }

    /** The story with its missions. */
    Story added() {
        List<Mission> missions = new ArrayList<>();
        Map<String, String> flaws = new HashMap<>();
        for (Quest quest : analysis.plan().all(Quest.class).toList()) {
            try {
                missions.add(mission(quest));
            } catch (FlawException e) {
                flaws.put(quest.id(), String.valueOf(e.getMessage()));
            }
        }
        Stream.<Element>concat(analysis.plan().all(Room.class), analysis.plan().all(Claimant.class))
                .flatMap(element -> analysis.areaAt(new Spot.In(element.id())).stream())
                .findFirst()
                .or(() -> analysis.floorsInOrder().stream()
                        .findFirst()
                        .map(floor -> floor.layout().mainArea()))
                .ifPresent(start -> missions.add(new Mission(
                        "", story.wording().say("quest.none"), "", start.id(), Direction.NORTH, Terms.NONE, 0)));
        return story.withMissions(List.copyOf(missions), Map.copyOf(flaws));
    }

    /** What a goal asks or, in brackets, why it cannot be met. */
    public String describe(Goal goal) {
        try {
            return aim(goal, "it").task();
        } catch (FlawException e) {
            return Keyword.of(goal.verb()) + " (" + e.getMessage() + ")";
        }
    }

    private Mission mission(Quest quest) throws FlawException {
        String start = place(quest.start(), "its start").id();
        Stakes stakes = quest.stakes();
        Wording wording = story.wording();
        List<Aim> goals = new ArrayList<>();
        for (Goal goal : stakes.goals()) {
            Aim aim = aim(goal, stakes.goals().size() == 1 ? "its goal" : "goal " + (goals.size() + 1));
            boolean quiet = aim.destination().isPresent() || stakes.goals().size() == 1 || !stakes.announced();
            goals.add(told(aim, goal, quiet ? aim.told() : wording.say("quest.done", Map.of("task", aim.task()))));
        }
        List<Aim> failures = new ArrayList<>();
        for (Goal failure : stakes.failures()) {
            Aim aim = aim(failure, "a way to fail");
            failures.add(told(
                    aim,
                    failure,
                    aim.destination()
                            .map(target -> wording.say("quest.failed.reach", Map.of("goal", target.name())))
                            .orElseGet(() -> wording.say("quest.failed", Map.of("task", aim.task())))));
        }
        Fire fire = stakes.fire();
        return new Mission(
                quest.id(),
                quest.label(),
                quest.briefing().strip(),
                start,
                quest.facing(),
                new Terms(
                        List.copyOf(goals),
                        stakes.inOrder(),
                        stakes.announced(),
                        List.copyOf(failures),
                        fire == null ? null : outbreak(fire),
                        stakes.won().strip(),
                        stakes.lost().strip()),
                quest.turnLimit());
    }

    private static Aim told(Aim aim, Goal goal, String otherwise) {
        return aim.with(
                goal.points(), goal.text().isBlank() ? otherwise : goal.text().strip());
    }

    private Terms.Outbreak outbreak(Fire fire) throws FlawException {
        Place origin = place(fire.origin(), "its fire");
        return new Terms.Outbreak(
                origin.id(), origin.location().outdoors(), fire.begins(), fire.pace(), fire.doorPace());
    }

    private Aim aim(Goal goal, String owner) throws FlawException {
        Wording wording = story.wording();
        if (goal.verb() == Goal.Verb.REACH) {
            return Aim.reach(target(goal.where(), owner), wording);
        }
        Prop prop = story.prop(goal.thing())
                .orElseThrow(() -> new FlawException(owner + " names something that is not in the game"));
        String name = name(prop);
        boolean possible = switch (goal.verb()) {
            case OPEN -> prop.canOpen();
            case READ ->
                prop instanceof Thing thing
                        && !thing.isPerson()
                        && !thing.text().isEmpty();
            default -> prop instanceof Thing thing && thing.type().canBeCarried();
        };
        if (!possible) {
            throw new FlawException(owner + " is to " + Keyword.of(goal.verb()) + " " + name + ", which "
                    + switch (goal.verb()) {
                        case OPEN -> "has no lid or leaf";
                        case READ -> "has no text to read";
                        default -> "cannot be carried";
                    });
        }
        Target target = null;
        String key = "task." + Keyword.of(goal.verb());
        if (goal.verb() == Goal.Verb.PUT) {
            Thing holder = goal.where() instanceof Spot.In in ? story.things().get(in.id()) : null;
            if (prop.equals(holder)) {
                throw new FlawException(owner + " is to put " + name + " in itself");
            } else if (holder != null && holder.holds() != Traits.Holds.NOTHING) {
                target = new Target(
                        holder.id(), Target.Extent.HOLDER, holder.noun().definite());
                key += holder.holds().isContainer() ? ".in" : ".on";
            } else if (holder != null
                    && analysis.areaAt(new Spot.In(holder.id())).isEmpty()) {
                throw new FlawException(owner + " is to put " + name + " in " + name(holder) + ", which holds nothing");
            } else {
                target = target(goal.where(), owner);
            }
        }
        String where = target == null ? "" : target.name();
        return new Aim(
                goal.verb(),
                prop.id(),
                target,
                wording.say(key, Map.of("thing", name, "other", where, "goal", where)),
                goal.points(),
                "");
    }

    private String name(Prop prop) {
        if (prop instanceof Gate gate && !gate.named()) {
            Function<String, String> room = id -> story.place(id).isOutside()
                    ? story.wording().say("goal.outside")
                    : Target.roomOf(story.place(id)).name();
            return story.wording()
                    .definite(story.wording()
                            .say(
                                    "name.door.between",
                                    Map.of("room", room.apply(gate.near()), "other", room.apply(gate.far()))));
        }
        return prop.noun().definite();
    }

    private Target target(@Nullable Spot spot, String owner) throws FlawException {
        if (spot == null) {
            return Target.outdoors(story.wording());
        }
        Place place = place(spot, owner);
        if (spot.equals(new Spot.In(place.roomId()))) {
            return Target.roomOf(place);
        }
        return spot.equals(new Spot.In(place.location().id()))
                ? new Target(
                        place.location().id(),
                        Target.Extent.LOCATION,
                        place.location().called())
                : new Target(place.id(), Target.Extent.PLACE, place.heading());
    }

    private Place place(Spot spot, String owner) throws FlawException {
        return analysis.areaAt(spot)
                .map(area -> story.places().get(area.id()))
                .orElseThrow(() -> new FlawException(owner + " is in no room"));
    }
}
