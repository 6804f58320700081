package dev.enfilade.game.solver;

import static java.util.Objects.requireNonNull;

import dev.enfilade.game.language.Action;
import dev.enfilade.game.story.GoalTarget;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryCondition;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.StoryEffect;
import dev.enfilade.game.story.StoryObject;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.plan.rules.Argument;
import dev.enfilade.plan.rules.Condition;
import dev.enfilade.plan.rules.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lists the ways in which a fact can come about. It must leave none out, for a fact with no way is taken as proved
 * impossible. It may ask too little of a way, and does: what has once been so is taken to stay so.
 */
record WorldWays(Story story, StoryQuest quest, StoryIndex index, RuleWays rules) {
    List<Way> to(Fact fact) {
        String id = fact.subject();
        return switch (fact.kind()) {
            case SO -> making(fact.requireCondition());
            case AT ->
                join(
                        index.arrivals(id).stream()
                                .flatMap(passage -> rules.passing(passage).stream())
                                .toList(),
                        byRule("", effect -> effect.destination().equals(id), Effect.Kind.MOVE_PLAYER));
            case LIES ->
                join(
                        fact.where().equals(story.containment().origin(story.thing(id)))
                                ? bySearch(story.thing(id))
                                : List.of(),
                        byRule(
                                id,
                                effect -> effect.destination().equals(fact.where()),
                                Effect.Kind.MOVE,
                                Effect.Kind.REVEAL));
            case BRIGHT -> byRule(story.place(id).visitKey(), Effect.Kind.LIGHT);
            case READ ->
                List.of(
                        usual(Action.READ, story.thing(id), toRead(id)),
                        usual(Action.EXAMINE, story.thing(id), toRead(id)));
            case FIRED -> List.of(Way.of(Fact.of(Fact.Kind.FIRES, id)));
            case UNFIRED -> List.of();
            case MET -> List.of(meeting(fact.goal()));
            case NEAR -> nearing(index.object(id));
            case SEEN -> seeing(story.thing(id));
            case BESIDE ->
                sides(story.door(id))
                        .map(side -> Way.of(at(side)).needing(revealed(story.door(id))))
                        .toList();
            case BROUGHT -> join(holding(story.thing(id)), inHolders(story.thing(id), Fact.Kind.BROUGHT, ""));
            case STANDS -> standing(story.thing(id), story.place(fact.where()));
            case SEARCHED -> searching(story.thing(id));
            case LIT -> lighting(story.place(id));
            case LAMP ->
                index.lamps().stream()
                        .map(lamp ->
                                Way.of(Fact.of(Fact.Kind.BROUGHT, lamp.id())).needing(glowing(lamp)))
                        .toList();
            case SEEING ->
                index.places().stream().map(place -> Way.of(seeingIn(place))).toList();
            case FIRES -> rules.firing(index.rule(id));
            case QUIET -> rules.quiet(index.rule(id));
            case WON -> winning();
        };
    }

    private Fact[] toRead(String id) {
        return story.thing(id).isSign() ? new Fact[0] : new Fact[] {Fact.of(Fact.Kind.NEAR, id)};
    }

    private List<Way> winning() {
        List<Fact> goals = IntStream.range(0, quest.conditions().goals().size())
                .mapToObj(Fact::met)
                .toList();
        return join(
                goals.isEmpty() ? List.of() : List.of(Way.of(goals)),
                story.rules().all().stream()
                        .filter(rule -> rule.has(Effect.Kind.WIN))
                        .map(rule -> Way.of(Fact.of(Fact.Kind.FIRES, rule.id())))
                        .toList());
    }

    private Way meeting(int goal) {
        Fact asked = Fact.askedBy(quest.conditions().goals().get(goal));
        return goal > 0 && quest.conditions().inOrder() ? Way.of(Fact.met(goal - 1), asked) : Way.of(asked);
    }

    private List<Way> making(StoryCondition condition) {
        String id = condition.subject();
        boolean so = !condition.negated();
        return switch (condition.kind()) {
            case HELD -> so ? taking(index.object(id)) : shedding(story.thing(id));
            case WORN ->
                so
                        ? List.of(usual(Action.WEAR, story.thing(id), Fact.so(Condition.Kind.HELD, id)))
                        : List.of(
                                usual(Action.REMOVE, story.thing(id), Fact.so(Condition.Kind.WORN, id)),
                                Way.of(Fact.not(Condition.Kind.HELD, id)));
            case PLACED -> placing(story.thing(id), requireNonNull(condition.place()), so);
            case OPEN -> so ? opening(index.object(id)) : shutting(index.object(id));
            case LOCKED ->
                join(
                        index.keyTo(index.object(id)).stream()
                                .map(key -> rules.usual(
                                        so ? Action.LOCK_WITH : Action.UNLOCK_WITH,
                                        index.object(id),
                                        key,
                                        List.of(Fact.so(Condition.Kind.HELD, key.id()))))
                                .toList(),
                        so ? byRule(id, Effect.Kind.LOCK) : byRule(id, Effect.Kind.UNLOCK, Effect.Kind.OPEN));
            case ON ->
                join(
                        List.of(usual(so ? Action.SWITCH_ON : Action.SWITCH_OFF, story.thing(id))),
                        byRule(id, so ? Effect.Kind.SWITCH_ON : Effect.Kind.SWITCH_OFF));
            case REVEALED -> revealing(index.object(id), so);
            case FLAG -> byRule(id, so ? Effect.Kind.SET_FLAG : Effect.Kind.CLEAR_FLAG);
            case PLAYER_IN ->
                index.places().stream()
                        .filter(place -> requireNonNull(condition.place()).includes(place) == so)
                        .map(place -> Way.of(at(place)))
                        .toList();
        };
    }

    private List<Way> taking(StoryObject object) {
        return object.canBe(Argument.PORTABLE)
                ? join(List.of(usual(Action.TAKE, object)), byRule(object.id(), Effect.Kind.GIVE))
                : List.of();
    }

    private List<Way> shedding(Thing thing) {
        Fact held = Fact.so(Condition.Kind.HELD, thing.id());
        Way drop = usual(Action.DROP, thing, held);
        // What a rule will not let be dropped may yet be put in something.
        return join(
                drop.need(Fact.Kind.QUIET).isPresent() ? List.of(drop, Way.of(held)) : List.of(drop),
                byRule(thing.id(), Effect.Kind.MOVE, Effect.Kind.REMOVE));
    }

    private List<Way> placing(Thing thing, GoalTarget target, boolean so) {
        Predicate<StoryEffect> there = effect -> story.places().containsKey(effect.destination())
                ? target.includes(story.place(effect.destination()))
                : effect.destination().equals(target.id());
        if (!so) {
            return join(holding(thing), byRule(thing.id(), there.negate(), Effect.Kind.MOVE, Effect.Kind.REMOVE));
        }
        List<Way> ways = new ArrayList<>(byRule(thing.id(), there, Effect.Kind.MOVE, Effect.Kind.REVEAL));
        Fact held = Fact.so(Condition.Kind.HELD, thing.id());
        if (target.extent() == GoalTarget.Extent.HOLDER) {
            Thing holder = story.thing(target.requireId());
            if (holder.id().equals(story.containment().origin(thing))) {
                ways.addAll(bySearch(thing));
            }
            if (thing.type().canBeCarried()) {
                ways.add(rules.usual((Action) Choices.putting(thing, holder).verb(), thing, holder, List.of(held))
                        .needing(UsualResults.open(holder)));
            }
        } else {
            bySearch(thing).forEach(way -> ways.add(way.needing(List.of(Fact.playerIn(target)))));
            if (thing.type().canBeCarried()) {
                ways.add(usual(Action.DROP, thing, held, Fact.playerIn(target)));
            }
        }
        return ways;
    }

    private List<Way> opening(StoryObject object) {
        Fact unlocked = Fact.not(Condition.Kind.LOCKED, object.id());
        return join(
                byRule(object.id(), Effect.Kind.OPEN),
                List.of(object.isStairs() ? Way.of(unlocked) : usual(Action.OPEN, object, unlocked)));
    }

    private List<Way> shutting(StoryObject object) {
        List<Way> locking = List.of(Way.of(Fact.so(Condition.Kind.LOCKED, object.id())));
        return object.isStairs()
                ? locking
                : join(
                        join(List.of(usual(Action.CLOSE, object)), locking),
                        byRule(
                                object.id(),
                                effect -> effect.kind() == Effect.Kind.CLOSE || object instanceof StoryDoor,
                                Effect.Kind.CLOSE,
                                Effect.Kind.REMOVE));
    }

    private List<Way> revealing(StoryObject object, boolean so) {
        if (!(object instanceof Thing thing)) {
            return byRule(object.id(), so ? Effect.Kind.REVEAL : Effect.Kind.REMOVE);
        }
        return so
                ? join(
                        bySearch(thing),
                        byRule(thing.id(), Effect.Kind.REVEAL, Effect.Kind.MOVE, Effect.Kind.GIVE, Effect.Kind.REMOVE))
                : List.of();
    }

    private List<Way> nearing(StoryObject object) {
        if (object instanceof StoryDoor door) {
            return sides(door)
                    .map(side -> Way.of(seeingIn(side)).needing(revealed(door)))
                    .toList();
        }
        if (!(object instanceof Thing thing)) {
            return index.viewpoints(object.id()).stream()
                    .map(place -> Way.of(seeingIn(place)))
                    .toList();
        }
        List<Way> ways = new ArrayList<>();
        for (String where : index.whereabouts(thing)) {
            presentIn(thing, where)
                    .forEach(place -> ways.add(Way.of(lies(thing, where)).needing(seeingIn(place))));
        }
        ways.addAll(inHolders(thing, Fact.Kind.NEAR, ""));
        ways.addAll(fromUnder(thing));
        ways.addAll(holding(thing));
        return ways;
    }

    private List<Way> seeing(Thing thing) {
        String home = thing.home();
        return join(
                List.of(Way.of(Fact.of(Fact.Kind.NEAR, thing.id()))),
                index.viewpoints(thing.id()).stream()
                        .map(place -> Way.of(home == null ? List.of() : List.of(lies(thing, home)))
                                .needing(seeingIn(place)))
                        .toList());
    }

    private List<Way> standing(Thing thing, Place place) {
        List<Way> onTheFloor = index.whereabouts(thing).stream()
                .filter(where -> presentIn(thing, where).stream()
                        .anyMatch(each -> each.id().equals(place.id())))
                .map(where -> Way.of(lies(thing, where)))
                .toList();
        return join(join(onTheFloor, fromUnder(thing)), inHolders(thing, Fact.Kind.STANDS, place.id()));
    }

    /** The places that a thing is present in while it lies somewhere; none if that is a holder. */
    private List<Place> presentIn(Thing thing, String where) {
        Place place = story.places().get(where);
        return place == null ? List.of() : thing.scenery() ? index.roomOf(place) : List.of(place);
    }

    /** The ways in which a thing shares in a fact about something open that holds it. */
    private List<Way> inHolders(Thing thing, Fact.Kind kind, String place) {
        return index.whereabouts(thing).stream()
                .filter(story.things()::containsKey)
                .map(holder -> Way.of(lies(thing, holder), Fact.of(kind, holder, place))
                        .needing(UsualResults.open(story.thing(holder))))
                .toList();
    }

    /** What a rug hides comes out wherever the rug is searched. */
    private List<Way> fromUnder(Thing thing) {
        Thing hider = story.firstHolderOf(thing);
        return hider != null && hider.holds() == LandmarkTraits.Holds.NOTHING ? bySearch(thing) : List.of();
    }

    private static List<Way> bySearch(Thing thing) {
        return thing.hidden() && !thing.secret() ? List.of(Way.of(Fact.of(Fact.Kind.SEARCHED, thing.id()))) : List.of();
    }

    private List<Way> searching(Thing thing) {
        List<Fact> hidden = List.of(Fact.not(Condition.Kind.REVEALED, thing.id()));
        Thing hider = story.firstHolderOf(thing);
        if (hider != null) {
            return List.of(rules.usual(Action.SEARCH, hider, null, hidden).needing(UsualResults.open(hider)));
        }
        return Stream.ofNullable(thing.home())
                .map(home -> rules.usual(Action.SEARCH_HERE, null, null, seeingIn(story.place(home)))
                        .needing(hidden))
                .toList();
    }

    private List<Way> lighting(Place place) {
        List<Way> ways = new ArrayList<>(List.of(Way.of(Fact.LAMP), Way.of(Fact.of(Fact.Kind.BRIGHT, place.id()))));
        for (Thing lamp : index.lamps()) {
            String home = lamp.home();
            boolean staysPut = !lamp.type().canBeCarried()
                    && !story.containment().isStowed(lamp.id())
                    && index.causes(lamp.id(), Effect.Kind.MOVE).isEmpty();
            if (!staysPut || (home != null && story.place(home).visitKey().equals(place.visitKey()))) {
                ways.add(
                        Way.of(Fact.of(Fact.Kind.STANDS, lamp.id(), place.id())).needing(glowing(lamp)));
            }
        }
        return ways;
    }

    private static List<Fact> glowing(Thing lamp) {
        return lamp.hasSwitch() ? List.of(Fact.so(Condition.Kind.ON, lamp.id())) : List.of();
    }

    private List<Fact> seeingIn(Place place) {
        return index.canBeDark(place) ? List.of(at(place), Fact.of(Fact.Kind.LIT, place.id())) : List.of(at(place));
    }

    private Stream<Place> sides(StoryDoor door) {
        return Stream.of(door.near(), door.far()).map(story::place);
    }

    private static List<Fact> revealed(StoryDoor door) {
        return door.secret() ? List.of(Fact.so(Condition.Kind.REVEALED, door.id())) : List.of();
    }

    private static List<Way> holding(Thing thing) {
        return thing.type().canBeCarried() ? List.of(Way.of(Fact.so(Condition.Kind.HELD, thing.id()))) : List.of();
    }

    private static Fact at(Place place) {
        return Fact.of(Fact.Kind.AT, place.id());
    }

    private static Fact lies(Thing thing, String where) {
        return Fact.of(Fact.Kind.LIES, thing.id(), where);
    }

    private Way usual(Action action, StoryObject object, Fact... more) {
        return rules.usual(action, object, null, List.of(more));
    }

    private List<Way> byRule(String subject, Effect.Kind... kinds) {
        return byRule(subject, effect -> true, kinds);
    }

    private List<Way> byRule(String subject, Predicate<StoryEffect> wanted, Effect.Kind... kinds) {
        List<Way> ways = new ArrayList<>();
        for (StoryIndex.Cause cause : index.causes(subject, kinds)) {
            Fact fires = Fact.of(Fact.Kind.FIRES, cause.rule().id());
            boolean onlyWhileHidden = cause.effect().kind() == Effect.Kind.REVEAL
                    && story.things().containsKey(subject);
            if (wanted.test(cause.effect())) {
                ways.add(onlyWhileHidden ? Way.of(fires, Fact.not(Condition.Kind.REVEALED, subject)) : Way.of(fires));
            }
        }
        return ways;
    }

    private static List<Way> join(List<Way> some, List<Way> more) {
        return more.isEmpty()
                ? some
                : Stream.concat(some.stream(), more.stream()).toList();
    }
}
