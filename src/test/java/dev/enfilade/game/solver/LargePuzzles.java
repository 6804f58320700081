package dev.enfilade.game.solver;

import dev.enfilade.Plans;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.parts.DoorAccess;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.plan.quest.QuestConditions;
import dev.enfilade.plan.rules.Condition;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;
import dev.enfilade.plan.settings.NarrationSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Seeded games of 30 rooms, 60 things and 40 rules that can be won. Fifteen of the ways into rooms are barred, each by one of
 * six kinds of puzzle whose parts lie anywhere before it, and the treasure wants six gems from the last rooms. Some
 * cellars are dark, the lamp burns out, and what is to be traded can be drunk.
 */
public final class LargePuzzles {
    private static final int COLUMNS = 6;
    private static final int ROOMS = 30;
    private static final List<String> SORTS = List.of(
            "red", "blue", "green", "black", "white", "grey", "pink", "brown", "amber", "ivory", "copper", "silver",
            "golden", "oaken", "marble");

    private final Random random;
    private final List<Element> elements = new ArrayList<>();
    private final List<Integer> opened = new ArrayList<>(List.of(0));
    private int things;
    private int rules;

    private LargePuzzles(long seed) {
        this.random = new Random(new Random(seed).nextLong());
    }

    public static Plan plan(long seed) {
        return new LargePuzzles(seed).build();
    }

    private Plan build() {
        addRoom(0, false);
        Landmark lamp = add(thing("lamp"), LandmarkTraits.NONE.withShines(true).withPower(LandmarkTraits.Switch.OFF));
        add(Rule.after(
                        id(),
                        Trigger.afterTurns(400),
                        Effect.of(Effect.Kind.SWITCH_OFF, lamp.id()),
                        Effect.worded(Effect.Kind.SET_FLAG, "spent"))
                .provided(Condition.of(Condition.Kind.ON, lamp.id())));
        add(Rule.insteadOf(id(), Trigger.doing(lamp.id(), "switch-on"), Effect.say("It has no oil."))
                .provided(Condition.flag("spent")));
        while (opened.size() < ROOMS) {
            int from = opened.get(random.nextInt(opened.size()));
            int step = List.of(1, -1, COLUMNS, -COLUMNS).get(random.nextInt(4));
            int to = from + step;
            if (to >= 0
                    && to < ROOMS
                    && !opened.contains(to)
                    && (Math.abs(step) > 1 || to / COLUMNS == from / COLUMNS)) {
                Point at = middle(from).part(middle(to), 0.5);
                Door door = Plans.door("d" + to, at.x(), at.y());
                elements.add(opened.size() % 2 == 1 ? barred(door, to, opened.size() / 2) : door);
                addRoom(to, opened.size() % 7 == 6);
                opened.add(to);
            }
        }
        addTreasure();
        while (things < 60) {
            add(thing(SORTS.get(things % SORTS.size()) + (things % 2 == 0 ? " vase" : " book")), LandmarkTraits.NONE);
        }
        while (rules < 40) {
            add(Rule.after(
                            id(),
                            Trigger.at(Trigger.Kind.ENTER, new Spot.In("r" + opened.get(rules % ROOMS))),
                            Effect.score(1))
                    .withOnce(true));
        }
        return Plans.withQuest(Plan.EMPTY.withAll(elements), 1, 1, QuestConditions.NONE)
                .withNarrationSettings(NarrationSettings.USUAL.withStyle(NarrationSettings.Style.STORY));
    }

    private Door barred(Door door, int room, int number) {
        String sort = SORTS.get(number);
        LandmarkTraits none = LandmarkTraits.NONE;
        Door locked = door.withState(Door.State.LOCKED);
        switch (number % 6) {
            case 0 -> {
                Landmark lever = add(fixture(sort + " lever"), none.withPower(LandmarkTraits.Switch.OFF));
                add(Rule.after(id(), Trigger.doing(lever.id(), "switch-on"), Effect.of(Effect.Kind.OPEN, door.id())));
                add(Rule.after(
                        id(), Trigger.doing(lever.id(), "switch-off"), Effect.of(Effect.Kind.REMOVE, door.id())));
                return door.withAccess(DoorAccess.ANY.withSecret(true));
            }
            case 1 -> {
                Landmark bottle = add(thing(sort + " bottle"), none);
                Landmark keeper = add(thing(sort + " keeper").withType(Landmark.Type.PERSON), none);
                Landmark key = add(thing(sort + " key"), none.withSecret(true));
                add(Rule.insteadOf(
                        id(),
                        Trigger.doing(bottle.id(), "give").withOther(keeper.id()),
                        Effect.of(Effect.Kind.REMOVE, bottle.id()),
                        Effect.of(Effect.Kind.GIVE, key.id())));
                add(Rule.insteadOf(
                        id(), Trigger.doing(bottle.id(), "drink"), Effect.of(Effect.Kind.REMOVE, bottle.id())));
                return locked.withAccess(new DoorAccess(key.id(), null));
            }
            case 2 -> {
                Landmark sage = add(thing(sort + " sage").withType(Landmark.Type.PERSON), none);
                Landmark letter = add(thing(sort + " letter").withText("Ask the sage."), none);
                add(Rule.after(
                        id(), Trigger.doing(letter.id(), "read"), Effect.worded(Effect.Kind.SET_FLAG, sort + " clue")));
                add(Rule.insteadOf(
                                id(),
                                Trigger.doing(sage.id(), "ask").withTopics(List.of("password")),
                                Effect.worded(Effect.Kind.SET_FLAG, sort + " word"))
                        .provided(Condition.flag(sort + " clue")));
                add(Rule.insteadOf(id(), Trigger.doing(door.id(), "knock"), Effect.of(Effect.Kind.OPEN, door.id()))
                        .provided(Condition.flag(sort + " word")));
                return locked;
            }
            case 3 -> {
                Landmark chest = add(fixture(sort + " chest"), none.withHolds(LandmarkTraits.Holds.LOCKED));
                Landmark bar = add(thing(sort + " crowbar"), none.withHidden(true));
                Landmark boots =
                        add(thing(sort + " boots").withType(Landmark.Type.WEARABLE), none.withWithin(chest.id()));
                add(Rule.insteadOf(
                                id(),
                                Trigger.doing(bar.id(), "use-on").withOther(chest.id()),
                                Effect.of(Effect.Kind.OPEN, chest.id()))
                        .withOnce(true));
                add(Rule.insteadOf(
                                id(), Trigger.at(Trigger.Kind.ENTER, new Spot.In("r" + room)), Effect.say("Too wet."))
                        .provided(Condition.of(Condition.Kind.WORN, boots.id()).not()));
                return door;
            }
            case 4 -> {
                Landmark plinth = add(fixture(sort + " plinth"), none.withHolds(LandmarkTraits.Holds.SURFACE));
                Landmark idol = add(thing(sort + " idol"), none);
                Landmark bell = add(fixture(sort + " bell"), none);
                add(Rule.insteadOf(
                                id(),
                                Trigger.doing(bell.id(), "ring"),
                                Effect.worded(Effect.Kind.SET_FLAG, sort + " rung"))
                        .provided(Condition.of(Condition.Kind.PLACED, idol.id()).withPlace(new Spot.In(plinth.id()))));
                add(Rule.after(id(), Trigger.afterTurns(3), Effect.of(Effect.Kind.UNLOCK, door.id()))
                        .withOnce(true)
                        .provided(Condition.flag(sort + " rung")));
                return locked;
            }
            default -> {
                Landmark statue = add(fixture(sort + " statue"), none);
                Landmark wheel = add(fixture(sort + " wheel"), none.withPower(LandmarkTraits.Switch.OFF));
                Landmark key = add(thing(sort + " key"), none.withSecret(true));
                add(Rule.insteadOf(id(), Trigger.doing(statue.id(), "push"), Effect.of(Effect.Kind.REVEAL, key.id()))
                        .provided(Condition.of(Condition.Kind.ON, wheel.id())));
                return locked.withAccess(new DoorAccess(key.id(), null));
            }
        }
    }

    private void addTreasure() {
        Landmark altar = add(fixture("altar"), LandmarkTraits.NONE);
        List<Condition> gems = new ArrayList<>();
        for (int room : List.of(
                opened.get(ROOMS - 1),
                opened.get(ROOMS - 3),
                opened.get(ROOMS - 5),
                opened.get(ROOMS - 7),
                opened.get(ROOMS - 9),
                opened.get(ROOMS - 11))) {
            gems.add(Condition.of(
                    Condition.Kind.HELD,
                    add(thing(SORTS.get(gems.size()) + " gem").withAt(middle(room)), LandmarkTraits.NONE)
                            .id()));
        }
        add(Rule.insteadOf(id(), Trigger.doing(altar.id(), "touch"), Effect.worded(Effect.Kind.WIN, ""))
                .withConditions(gems));
    }

    private void addRoom(int number, boolean dark) {
        Point middle = middle(number);
        Room room = Plans.room(
                "r" + number, "Room " + number, middle.x() - 2, middle.y() - 2, middle.x() + 2, middle.y() + 2);
        elements.add(room.withData(room.data().withDark(dark)));
    }

    private static Point middle(int room) {
        int row = room / COLUMNS;
        return new Point(2 + 4.0 * (room % COLUMNS), 2 + 4.0 * row);
    }

    /** It lies in one of the last rooms to have been opened, so that the puzzles form long chains. */
    private Landmark thing(String name) {
        Point at = middle(opened.get(opened.size() - 1 - random.nextInt(Math.min(8, opened.size()))));
        return Plans.thing("l" + things, name, at.x() + 1, at.y() + 1);
    }

    private Landmark fixture(String name) {
        return thing(name).withType(Landmark.Type.FIXTURE);
    }

    private Landmark add(Landmark thing, LandmarkTraits traits) {
        things++;
        elements.add(thing.withTraits(traits));
        return thing;
    }

    private void add(Rule rule) {
        rules++;
        elements.add(rule);
    }

    private String id() {
        return "u" + rules;
    }
}
