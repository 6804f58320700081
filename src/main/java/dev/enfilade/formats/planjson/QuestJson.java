package dev.enfilade.formats.planjson;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.quest.Fire;
import dev.enfilade.plan.quest.Goal;
import dev.enfilade.plan.quest.QuestConditions;
import dev.enfilade.plan.quest.TranscriptEntry;
import dev.enfilade.text.Keyword;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/** A quest, as the plan file and GeoJSON spell it. */
final class QuestJson {
    private QuestJson() {}

    static ObjectNode write(Quest quest) {
        QuestConditions conditions = quest.conditions();
        ObjectNode json = Json.object().put("id", quest.id());
        ElementJson.putText(json, "name", quest.name());
        ElementJson.putText(json, "briefing", quest.briefing());
        json.set("start", PlanJson.write(quest.start()))
                .put("facing", quest.facing().word());
        json.set("goals", Json.array(conditions.goals(), QuestJson::write));
        if (!conditions.inOrder()) {
            json.put("inOrder", false);
        }
        if (!conditions.announced()) {
            json.put("announced", false);
        }
        if (!conditions.failures().isEmpty()) {
            json.set("failures", Json.array(conditions.failures(), QuestJson::write));
        }
        Fire fire = conditions.fire();
        if (fire != null) {
            json.putObject("fire")
                    .set("origin", PlanJson.write(fire.origin()))
                    .put("begins", fire.begins())
                    .put("pace", fire.pace())
                    .put("doorPace", fire.doorPace());
        }
        ElementJson.putText(json, "won", conditions.won());
        ElementJson.putText(json, "lost", conditions.lost());
        json.put("turnLimit", quest.turnLimit());
        return quest.accepted().isEmpty()
                ? json
                : json.set("transcript", Json.array(quest.accepted(), QuestJson::write));
    }

    private static ObjectNode write(Goal goal) {
        ObjectNode json = Json.object().put("verb", Keyword.of(goal.verb()));
        ElementJson.putText(json, "thing", goal.thing());
        Optional.ofNullable(goal.where()).ifPresent(where -> json.set("where", PlanJson.write(where)));
        if (goal.points() != 1) {
            json.put("points", goal.points());
        }
        ElementJson.putText(json, "text", goal.text());
        return json;
    }

    private static ObjectNode write(TranscriptEntry exchange) {
        return Json.object().put("command", exchange.command()).put("reply", exchange.reply());
    }

    static Quest read(JsonValue quest) throws FileException {
        quest.allowOnly(List.of(
                "id",
                "name",
                "briefing",
                "start",
                "facing",
                "goal",
                "goals",
                "inOrder",
                "announced",
                "failures",
                "fire",
                "won",
                "lost",
                "turnLimit",
                "transcript"));
        return quest.checked(json -> new Quest(
                PlanJson.readId(json),
                json.get("name").textOrEmpty(),
                json.get("briefing").textOrEmpty(),
                PlanJson.readSpot(json.get("start")),
                json.get("facing").or(Direction.NORTH, facing -> facing.keyword(Direction.class)),
                readConditions(json),
                json.get("turnLimit").or(0, JsonValue::integer),
                json.get("transcript").or(List.of(), list -> list.list(QuestJson::readExchange))));
    }

    private static QuestConditions readConditions(JsonValue json) throws FileException {
        List<Goal> goals = new ArrayList<>(readGoals(json.get("goals")));
        if (!json.get("goal").isAbsent()) {
            goals.add(Goal.reach(PlanJson.readSpot(json.get("goal"))));
        }
        return new QuestConditions(
                goals,
                json.get("inOrder").or(true, JsonValue::truth),
                json.get("announced").or(true, JsonValue::truth),
                readGoals(json.get("failures")),
                json.get("fire").isAbsent() ? null : json.get("fire").checked(QuestJson::readFire),
                json.get("won").textOrEmpty(),
                json.get("lost").textOrEmpty());
    }

    private static List<Goal> readGoals(JsonValue json) throws FileException {
        return json.or(List.of(), list -> list.list(goal -> goal.checked(QuestJson::readGoal)));
    }

    private static Goal readGoal(JsonValue json) throws FileException {
        json.allowOnly(List.of("verb", "thing", "where", "points", "text"));
        return new Goal(
                json.get("verb").keyword(Goal.Verb.class),
                json.get("thing").textOrEmpty(),
                json.get("where").isAbsent() ? null : PlanJson.readSpot(json.get("where")),
                json.get("points").or(1, JsonValue::integer),
                json.get("text").textOrEmpty());
    }

    private static Fire readFire(JsonValue json) throws FileException {
        json.allowOnly(List.of("origin", "begins", "pace", "doorPace"));
        Fire usual = Fire.at(PlanJson.readSpot(json.get("origin")));
        int pace = json.get("pace").or(usual.pace(), JsonValue::integer);
        return new Fire(
                usual.origin(),
                json.get("begins").or(usual.begins(), JsonValue::integer),
                pace,
                json.get("doorPace").or(Math.max(pace, usual.doorPace()), JsonValue::integer));
    }

    private static TranscriptEntry readExchange(JsonValue json) throws FileException {
        json.allowOnly(List.of("command", "reply"));
        return new TranscriptEntry(json.get("command").text(), json.get("reply").text());
    }
}
