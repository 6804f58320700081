package dev.enfilade.formats.planjson;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.plan.usage.Activity;
import dev.enfilade.plan.usage.Assertion;
import dev.enfilade.plan.usage.TimeRange;
import dev.enfilade.plan.usage.UsageSettings;
import dev.enfilade.text.Keyword;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** What a plan says of how its building is used. */
public final class UsageJson {
    private UsageJson() {}

    static ObjectNode write(UsageSettings usage) {
        return Json.object()
                .set("weighting", Json.number(usage.weighting()))
                .set("assertions", Json.array(usage.assertions(), UsageJson::write))
                .set(
                        "bookings",
                        Json.array(
                                usage.bookings(),
                                booking -> Json.object()
                                        .put("where", booking.where())
                                        .put("hours", booking.hours().text())
                                        .put("people", booking.people())
                                        .put("activity", Keyword.of(booking.activity()))))
                .set(
                        "motivations",
                        Json.array(
                                usage.motivations(),
                                motivation -> Json.object()
                                        .put("activity", Keyword.of(motivation.activity()))
                                        .put("hours", motivation.hours().text())
                                        .set("share", Json.number(motivation.share()))));
    }

    public static ObjectNode write(Assertion edge) {
        return Json.object()
                .put("relation", Keyword.of(edge.kind()))
                .put("start", edge.start())
                .put("end", edge.end())
                .set("weight", Json.number(edge.weight()));
    }

    static UsageSettings read(JsonValue usage) throws FileException {
        usage.allowOnly(List.of("weighting", "assertions", "bookings", "motivations"));
        return usage.checked(json -> new UsageSettings(
                json.get("assertions").or(List.of(), list -> list.list(edge -> edge.checked(UsageJson::readAssertion))),
                json.get("weighting").or(UsageSettings.USUAL.weighting(), JsonValue::number),
                json.get("bookings")
                        .or(List.of(), list -> list.list(booking -> booking.checked(UsageJson::readBooking))),
                json.get("motivations")
                        .or(
                                UsageSettings.USUAL.motivations(),
                                list -> list.list(motivation -> motivation.checked(UsageJson::readMotivation)))));
    }

    private static Assertion readAssertion(JsonValue json) throws FileException {
        json.allowOnly(List.of("relation", "start", "end", "weight"));
        return new Assertion(
                json.get("relation").keyword(Assertion.Kind.class),
                json.get("start").text(),
                json.get("end").text(),
                json.get("weight").number());
    }

    private static UsageSettings.Booking readBooking(JsonValue json) throws FileException {
        json.allowOnly(List.of("where", "hours", "people", "activity"));
        return new UsageSettings.Booking(
                json.get("where").text(),
                TimeRange.parse(json.get("hours").text()),
                json.get("people").integer(),
                json.get("activity").keyword(Activity.class));
    }

    private static UsageSettings.Motivation readMotivation(JsonValue json) throws FileException {
        json.allowOnly(List.of("activity", "hours", "share"));
        return new UsageSettings.Motivation(
                json.get("activity").keyword(Activity.class),
                TimeRange.parse(json.get("hours").text()),
                json.get("share").number());
    }
}
