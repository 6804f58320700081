package dev.enfilade.formats.planjson;

import static dev.enfilade.formats.planjson.JsonType.BOOLEAN;
import static dev.enfilade.formats.planjson.JsonType.INTEGER;
import static dev.enfilade.formats.planjson.JsonType.TEXT;
import static dev.enfilade.formats.planjson.JsonType.keyword;

import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Spot;
import dev.enfilade.plan.quest.Fire;
import dev.enfilade.plan.quest.Goal;
import dev.enfilade.plan.quest.QuestConditions;
import dev.enfilade.plan.quest.TranscriptEntry;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes and reads quests. */
final class QuestCodec extends UnplacedCodec<Quest> {
    /** A goal's verb and thing, which are valid only together and so are read before either is put in the goal. */
    private record Deed(Goal.Verb verb, @Nullable String thing) {}

    private static final JsonFields<Deed> DEED = JsonFields.withDefaults(new Deed(Goal.Verb.REACH, null))
            .required("verb", keyword(Goal.Verb.class), Deed::verb, (deed, verb) -> new Deed(verb, deed.thing))
            .reference("thing", Deed::thing, (deed, thing) -> new Deed(deed.verb, thing));

    private static final JsonType<Goal> GOAL = JsonFields.withDefaults(Goal.reach(null))
            .inline(DEED, goal -> new Deed(goal.verb(), goal.thing()), (goal, deed) -> Goal.of(deed.verb, deed.thing))
            .optional("where", LocationJson.SPOT, Goal::where, Goal::withWhere)
            .optional("points", INTEGER, Goal::points, Goal::withPoints)
            .optional("text", TEXT, Goal::text, Goal::withText)
            .asObject();

    private static final JsonType<Fire> FIRE = JsonFields.withDefaults(Fire.at(LocationJson.ORIGIN))
            .required("origin", LocationJson.SPOT, Fire::origin, Fire::withOrigin)
            .always("begins", INTEGER, Fire::begins, Fire::withBegins)
            .always("pace", INTEGER, Fire::pace, QuestCodec::paced)
            .always("doorPace", INTEGER, Fire::doorPace, Fire::withDoorPace)
            .asObject();

    private static final JsonFields<QuestConditions> CONDITIONS = JsonFields.withDefaults(QuestConditions.NONE)
            .always("goals", GOAL.list(), QuestConditions::goals, QuestConditions::withGoals)
            .readOnly("goal", LocationJson.SPOT, QuestCodec::alsoReaching)
            .optional("inOrder", BOOLEAN, QuestConditions::inOrder, QuestConditions::withInOrder)
            .optional("announced", BOOLEAN, QuestConditions::announced, QuestConditions::withAnnounced)
            .optional("failures", GOAL.list(), QuestConditions::failures, QuestConditions::withFailures)
            .optional("fire", FIRE, QuestConditions::fire, QuestConditions::withFire)
            .optional("won", TEXT, QuestConditions::won, QuestConditions::withWon)
            .optional("lost", TEXT, QuestConditions::lost, QuestConditions::withLost);

    private static final JsonType<TranscriptEntry> ENTRY = JsonFields.withDefaults(new TranscriptEntry("", ""))
            .required("command", TEXT, TranscriptEntry::command, TranscriptEntry::withCommand)
            .required("reply", TEXT, TranscriptEntry::reply, TranscriptEntry::withReply)
            .asObject();

    private static final JsonFields<Quest> FIELDS = identified(
                    new Quest("", "", "", LocationJson.ORIGIN, Direction.NORTH, null, 0), Quest::withId)
            .optional("name", TEXT, Quest::name, Quest::withName)
            .optional("briefing", TEXT, Quest::briefing, Quest::withBriefing)
            .required("start", LocationJson.SPOT, Quest::start, Quest::withStart)
            .always("facing", keyword(Direction.class), Quest::facing, Quest::withFacing)
            .inline(CONDITIONS, Quest::conditions, Quest::withConditions)
            .always("turnLimit", INTEGER, Quest::turnLimit, Quest::withTurnLimit)
            .optional("transcript", ENTRY.list(), Quest::accepted, Quest::withAccepted);

    QuestCodec() {
        super(Quest.class, "quests", FIELDS);
    }

    /** A fire with another pace. It never passes a closed door sooner than an open one. */
    private static Fire paced(Fire fire, int pace) {
        return fire.withDoorPace(Math.max(pace, fire.doorPace())).withPace(pace);
    }

    private static QuestConditions alsoReaching(QuestConditions conditions, Spot goal) {
        return conditions.withGoals(Stream.concat(conditions.goals().stream(), Stream.of(Goal.reach(goal)))
                .toList());
    }
}
