package dev.enfilade.game.solver;

import dev.enfilade.Plans;
import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.plan.Rule;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.DoorAccess;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.plan.parts.StairAccess;
import dev.enfilade.plan.quest.Goal;
import dev.enfilade.plan.quest.QuestConditions;
import dev.enfilade.plan.rules.Argument;
import dev.enfilade.plan.rules.Condition;
import dev.enfilade.plan.rules.Effect;
import dev.enfilade.plan.rules.Trigger;
import dev.enfilade.plan.settings.CustomVerb;
import dev.enfilade.plan.settings.NarrationSettings;
import dev.enfilade.text.Keyword;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Seeded plans with random rules. Over many seeds they use every kind of trigger, condition and effect, and every
 * mechanic. The rules have no flaws, but make no sense, so that many of the games cannot be won.
 */
public final class RandomPuzzles {
    /** The rooms are those of the ground floor. Some plans have a gallery of several areas, or a loft, as well. */
    public record Size(int rooms, int things, int rules) {
        /** Few enough states to try every command in each. */
        public static final Size TINY = new Size(2, 3, 4);

        public static final Size SMALL = new Size(4, 8, 10);
        public static final Size MEDIUM = new Size(6, 14, 24);
    }

    public static final List<String> TOPICS = List.of("weather", "old mill", "treasure");
    public static final List<CustomVerb> VERBS = List.of(
            new CustomVerb("bless", "bless {thing} | hallow {thing}", "You bless {thing}."),
            new CustomVerb("chant", "chant | intone", "You chant a while."),
            new CustomVerb("prise", "prise {thing} with {other}", "You cannot prise {thing} with {other}."),
            new CustomVerb("consult", "consult {thing} about {topic}", ""));

    private static final List<String> ROOMS =
            List.of("Hall", "Kitchen", "Study", "Cellar", "Parlour", "Pantry", "Chapel", "Nursery");
    private static final List<String> COLOURS =
            List.of("red", "blue", "green", "black", "white", "grey", "pink", "brown");
    private static final List<String> FLAGS = List.of("alarm", "truce", "high tide");
    private static final List<String> ON_ANYTHING = List.of(
            "examine", "search", "push", "pull", "touch", "rub", "move", "knock", "drink", "bless", "take", "read");

    private enum Sort {
        KEY,
        LAMP,
        LEVER,
        BOX,
        PERSON,
        CLOAK,
        TABLE,
        BOTTLE,
        BAG,
        STATUE,
        CANDLE,
        NOTICE
    }

    private final Random random;
    private final List<Room> rooms = new ArrayList<>();
    private final List<Landmark> things = new ArrayList<>();
    private final List<Element> ways = new ArrayList<>();

    private RandomPuzzles(long seed) {
        // The first numbers from neighbouring seeds are nearly alike.
        this.random = new Random(new Random(seed).nextLong());
    }

    /** A small plan, in either style. */
    public static Plan plan(long seed) {
        return plan(seed, Size.SMALL);
    }

    public static Plan plan(long seed, Size size) {
        return plan(seed, size, seed % 2 == 0 ? NarrationSettings.Style.STORY : NarrationSettings.Style.WAYFINDING);
    }

    /** The plan has one quest, which has a goal or is won by a rule. */
    public static Plan plan(long seed, Size size, NarrationSettings.Style style) {
        return new RandomPuzzles(seed).build(size, style);
    }

    private Plan build(Size size, NarrationSettings.Style style) {
        int columns = (int) Math.ceil(Math.sqrt(size.rooms));
        for (int i = 0; i < size.rooms; i++) {
            double x = 4.0 * (i % columns);
            int row = i / columns;
            String name = ROOMS.get(i % ROOMS.size()) + (i < ROOMS.size() ? "" : " " + i);
            addRoom(Plans.room("r" + i, name, x, 4.0 * row, x + 4, 4.0 * row + 4));
        }
        if (oneIn(4)) {
            addRoom(Plans.room("r" + rooms.size(), "Gallery", 0, -2, 30, 0));
            ways.add(Plans.door("d0", 2, 0));
        }
        if (oneIn(4)) {
            String id = "r" + rooms.size();
            addRoom(Plans.room(id, "Loft", 0, 0, 4, 4).placed(id, 1));
            ways.add(new Stairs("s1", 0, oneIn(2) ? "ladder" : "", new Point(2, 2), 1, false, 1));
        }
        for (int i = 0; i < size.rooms; i++) {
            Point middle = rooms.get(i).outline().centroid();
            if (i % columns > 0) {
                ways.add(Plans.door("d" + (ways.size() + 1), middle.x() - 2, middle.y()));
            }
            if (i >= columns && (i % columns == 0 || oneIn(2))) {
                ways.add(Plans.door("d" + (ways.size() + 1), middle.x(), middle.y() - 2));
            }
        }
        int first = random.nextInt(Sort.values().length);
        for (int i = 0; i < size.things; i++) {
            things.add(thing(
                    i,
                    size.things < 6 ? any(List.of(Sort.values())) : Sort.values()[(first + i) % Sort.values().length]));
        }
        ways.replaceAll(way -> way instanceof Door door ? varied(door) : varied((Stairs) way));
        QuestConditions goals = goals();
        List<Rule> rules = IntStream.range(0, size.rules)
                .mapToObj(i -> rule("u" + (i + 1), i == 0 && goals.goals().isEmpty()))
                .toList();
        Plan plan = Plan.EMPTY.withAll(rooms).withAll(ways).withAll(things).withAll(rules);
        return Plans.withQuest(plan, 1, 1, goals)
                .withNarrationSettings(NarrationSettings.USUAL.withStyle(style).withVerbs(VERBS));
    }

    private void addRoom(Room room) {
        rooms.add(room.withData(room.data()
                .withDark(oneIn(rooms.isEmpty() ? 12 : 4))
                .withDescription(oneIn(2) ? "Cobwebs hang from the beams." : "")));
    }

    private Landmark thing(int index, Sort sort) {
        Room room = oneIn(3) ? rooms.get(0) : any(rooms);
        Box box = room.outline().box();
        Point at = new Point(box.minX() + 0.6 + (box.width() - 1.2) * random.nextDouble(), box.minY() + 0.6).rounded();
        String name = COLOURS.get(index % COLOURS.size()) + " " + Keyword.of(sort);
        Landmark thing = Plans.thing("l" + index, name, at.x(), at.y()).placed("l" + index, room.level());
        LandmarkTraits none = LandmarkTraits.NONE;
        Landmark fixture = thing.withType(Landmark.Type.FIXTURE);
        thing = switch (sort) {
            case KEY -> thing;
            case BOTTLE -> thing.withText("It has a faded label.");
            case LAMP ->
                thing.withTraits(none.withShines(true)
                        .withPower(oneIn(4) ? LandmarkTraits.Switch.ON : LandmarkTraits.Switch.OFF));
            case CANDLE -> (oneIn(3) ? fixture : thing).withTraits(none.withShines(true));
            case LEVER ->
                fixture.withTraits(none.withPower(LandmarkTraits.Switch.OFF).withScenery(oneIn(3)));
            case BOX ->
                fixture.withTraits(none.withKey(oneIn(2) ? key() : null)
                        .withHolds(any(List.of(
                                LandmarkTraits.Holds.OPEN, LandmarkTraits.Holds.CLOSED, LandmarkTraits.Holds.LOCKED))));
            case BAG ->
                thing.withTraits(none.withHolds(oneIn(2) ? LandmarkTraits.Holds.LIDLESS : LandmarkTraits.Holds.CLOSED));
            case TABLE ->
                fixture.withTraits(none.withHolds(LandmarkTraits.Holds.SURFACE).withSeat(oneIn(2)));
            case PERSON ->
                thing.withType(Landmark.Type.PERSON).withTraits(none.withSpeech(oneIn(2) ? "Good day." : ""));
            case CLOAK -> thing.withType(Landmark.Type.WEARABLE);
            case STATUE -> fixture.withText("It frowns.").withTraits(none.withScenery(true));
            case NOTICE -> thing.withType(Landmark.Type.SIGN).withText("Mind the step.");
        };
        LandmarkTraits traits = thing.traits();
        if (thing.type().canBeCarried() && oneIn(3)) {
            traits = traits.withWithin(someThing(holder -> holder.holds() != LandmarkTraits.Holds.NOTHING)
                    .orElse(null));
        }
        if (!traits.scenery()) {
            boolean secret = oneIn(7);
            traits = traits.withSecret(secret)
                    .withHidden(!secret && oneIn(7))
                    .withAppearance(oneIn(5) ? "Someone has left a " + name + " here." : "");
        }
        return thing.withTraits(traits);
    }

    private Door varied(Door door) {
        Door named = oneIn(4) ? door.withName(any(List.of("hatch", "bookcase", "iron gate"))) : door;
        return switch (random.nextInt(9)) {
            case 0, 1 -> named.withState(Door.State.LOCKED).withAccess(new DoorAccess(oneIn(3) ? null : key(), null));
            case 2 -> named.withAccess(DoorAccess.ANY.withSecret(true));
            case 3 -> named.withAccess(new DoorAccess(null, oneIn(3) ? 135.0 : -45.0));
            case 4 -> named.withState(Door.State.OPENING);
            case 5 -> named.withState(Door.State.OPEN);
            default -> named;
        };
    }

    private Stairs varied(Stairs stairs) {
        boolean locked = oneIn(3);
        return stairs.withAccess(StairAccess.ANY
                .withLocked(locked)
                .withKey(locked ? key() : null)
                .withSecret(oneIn(3)));
    }

    private String key() {
        return someThing(thing -> thing.type().canBeCarried()).orElse(null);
    }

    private QuestConditions goals() {
        List<Goal> goals = Stream.generate(this::goal).limit(random.nextInt(3)).toList();
        return QuestConditions.NONE
                .withGoals(goals)
                .withInOrder(oneIn(2))
                .withFailures(oneIn(10) ? List.of(goal()) : List.of());
    }

    private Goal goal() {
        Optional<Goal> onAThing = switch (random.nextInt(6)) {
            case 0 -> object(Argument.PORTABLE).map(id -> Goal.of(Goal.Verb.TAKE, id));
            case 1 ->
                object(Argument.PORTABLE).map(id -> Goal.of(Goal.Verb.PUT, id).withWhere(placeFor(id)));
            case 2 -> object(Argument.OPENABLE).map(id -> Goal.of(Goal.Verb.OPEN, id));
            case 3 -> someThing(thing -> !thing.text().isEmpty()).map(id -> Goal.of(Goal.Verb.READ, id));
            default -> Optional.empty();
        };
        return onAThing.orElseGet(() ->
                Goal.reach(new Spot.In(rooms.get(rooms.size() - 1 - random.nextInt(Math.min(2, rooms.size())))
                        .id())));
    }

    private Rule rule(String id, boolean wins) {
        Trigger trigger = wins || !oneIn(3) ? action() : occasion();
        List<Effect> effects = new ArrayList<>();
        if (trigger.kind() == Trigger.Kind.DESCRIBE || oneIn(2)) {
            effects.add(Effect.say("Rule " + id + " speaks."));
        }
        if (trigger.kind() != Trigger.Kind.DESCRIBE) {
            Stream.generate(this::effect)
                    .flatMap(Optional::stream)
                    .limit(1 + random.nextInt(2))
                    .forEach(effects::add);
        }
        if (wins) {
            effects.add(Effect.worded(Effect.Kind.WIN, oneIn(2) ? "" : "All is well"));
        }
        List<Condition> conditions = Stream.generate(this::condition)
                .flatMap(Optional::stream)
                .limit(random.nextInt(wins ? 3 : 5) / (wins ? 1 : 2))
                .toList();
        boolean moves = trigger.kind() == Trigger.Kind.ENTER || trigger.kind() == Trigger.Kind.LEAVE;
        return new Rule(id, oneIn(4) ? "Rule " + id : "", trigger, oneIn(moves ? 4 : 2), oneIn(3), conditions, effects);
    }

    private Trigger occasion() {
        Trigger.Kind kind = any(List.of(
                Trigger.Kind.ENTER, Trigger.Kind.ENTER, Trigger.Kind.LEAVE, Trigger.Kind.DESCRIBE, Trigger.Kind.TURNS));
        return kind == Trigger.Kind.TURNS ? Trigger.afterTurns(1 + random.nextInt(4)) : Trigger.at(kind, place());
    }

    private Trigger action() {
        String thing = oneIn(8) ? null : any(things).id();
        Optional<Trigger> particular = switch (random.nextInt(12)) {
            case 0 ->
                object(Argument.SWITCH)
                        .map(id -> Trigger.doing(id, any(List.of("switch-on", "switch-off", "pull", "light", "use"))));
            case 1 ->
                object(Argument.OPENABLE)
                        .map(id -> Trigger.doing(id, any(List.of("open", "close", "unlock-with", "lock-with"))));
            case 2 ->
                object(Argument.PORTABLE).map(id -> Trigger.doing(id, any(List.of("take", "drop", "throw", "eat"))));
            case 3 -> object(Argument.WEARABLE).map(id -> Trigger.doing(id, any(List.of("wear", "remove"))));
            case 4 ->
                object(Argument.PORTABLE)
                        .map(id -> Trigger.doing(
                                        id, any(List.of("give", "show", "use-on", "prise", "put-in", "put-on")))
                                .withOther(oneIn(5) ? null : any(things).id()));
            case 5 ->
                someThing(each -> each.type() == Landmark.Type.PERSON)
                        .map(id -> Trigger.doing(id, any(List.of("ask", "ask", "tell", "talk", "consult")))
                                .withTopics(oneIn(4) ? List.of() : List.of(any(TOPICS))));
            case 6 -> Optional.of(Trigger.doing(null, any(List.of("chant", "wait", "listen", "jump", "search-here"))));
            case 7 ->
                ways.stream()
                        .filter(Door.class::isInstance)
                        .skip(random.nextInt(ways.size() + 1))
                        .findFirst()
                        .map(door ->
                                Trigger.doing(door.id(), any(List.of("go-through", "go-through", "knock", "push"))));
            case 8 -> Optional.of(Trigger.doing(thing, any(ON_ANYTHING), any(ON_ANYTHING)));
            default -> Optional.empty();
        };
        return particular.orElseGet(() -> Trigger.doing(thing, any(ON_ANYTHING)));
    }

    private Optional<Condition> condition() {
        Condition.Kind kind = any(List.of(Condition.Kind.values()));
        Argument first = kind.arguments().get(0);
        Optional<Condition> condition = first.isObject()
                ? object(first)
                        .map(id -> Condition.of(kind, id)
                                .withPlace(kind.arguments().size() > 1 ? placeFor(id) : null))
                : Optional.of(
                        first.isPlace() ? Condition.of(kind, null).withPlace(place()) : Condition.flag(any(FLAGS)));
        return condition.map(found -> found.withNegated(oneIn(3)));
    }

    private Optional<Effect> effect() {
        Effect.Kind kind = oneIn(3)
                ? any(List.of(Effect.Kind.OPEN, Effect.Kind.REVEAL, Effect.Kind.SET_FLAG, Effect.Kind.GIVE))
                : any(List.of(Effect.Kind.values()));
        Argument first = kind.arguments().get(0);
        return switch (first) {
            case TEXT ->
                Optional.of(Effect.worded(kind, "So it goes")).filter(effect -> kind == Effect.Kind.SAY || oneIn(3));
            case FLAG -> Optional.of(Effect.worded(kind, any(FLAGS)));
            case POINTS -> Optional.of(Effect.score(1 + random.nextInt(5)));
            case PLACE -> Optional.of(Effect.of(kind, null).withPlace(place()));
            default ->
                object(kind == Effect.Kind.REMOVE && oneIn(4) ? Argument.SECRET : first)
                        .map(id -> Effect.of(kind, id).withPlace(kind == Effect.Kind.MOVE ? placeFor(id) : null));
        };
    }

    private Spot place() {
        Room room = any(rooms);
        return oneIn(5) ? new Spot.At(room.level(), room.outline().centroid()) : new Spot.In(room.id());
    }

    private Spot placeFor(String id) {
        boolean person =
                things.stream().anyMatch(thing -> thing.id().equals(id) && thing.type() == Landmark.Type.PERSON);
        return someThing(holder -> holder.holds() != LandmarkTraits.Holds.NOTHING
                        && !holder.id().equals(id))
                .filter(holder -> !person && oneIn(2))
                .<Spot>map(Spot.In::new)
                .orElseGet(this::place);
    }

    private Optional<String> object(Argument argument) {
        List<String> ids = Stream.concat(things.stream(), ways.stream())
                .filter(element -> canBe(element, argument))
                .map(Element::id)
                .toList();
        return ids.isEmpty() ? Optional.empty() : Optional.of(any(ids));
    }

    private static boolean canBe(Element element, Argument argument) {
        if (element instanceof Door door) {
            return argument == Argument.OPENABLE
                    ? door.hasLeaf()
                    : argument == Argument.SECRET && door.access().secret();
        }
        if (element instanceof Stairs stairs) {
            return argument == Argument.OPENABLE
                    ? stairs.access().locked()
                    : argument == Argument.SECRET && stairs.access().secret();
        }
        Landmark thing = (Landmark) element;
        return switch (argument) {
            case PORTABLE -> thing.type().canBeCarried();
            case WEARABLE -> thing.type() == Landmark.Type.WEARABLE;
            case OPENABLE -> thing.holds().hasLid();
            case SWITCH -> thing.traits().power() != LandmarkTraits.Switch.NONE;
            case SECRET -> thing.traits().secret() || thing.traits().hidden();
            default -> true;
        };
    }

    private Optional<String> someThing(Predicate<Landmark> wanted) {
        List<String> ids = things.stream().filter(wanted).map(Landmark::id).toList();
        return ids.isEmpty() ? Optional.empty() : Optional.of(any(ids));
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private boolean oneIn(int count) {
        return random.nextInt(count) == 0;
    }
}
