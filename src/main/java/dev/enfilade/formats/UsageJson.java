package dev.enfilade.formats;

import dev.enfilade.plan.Activity;
import dev.enfilade.plan.Assertion;
import dev.enfilade.plan.Hours;
import dev.enfilade.plan.Keyword;
import dev.enfilade.plan.Usage;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** What a plan says of how its building is used. */
public final class UsageJson {
    private UsageJson() {}

    static ObjectNode write(Usage usage) {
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

    static Usage read(JsonValue usage) throws FileException {
        usage.allowOnly(List.of("weighting", "assertions", "bookings", "motivations"));
        return usage.checked(json -> new Usage(
                json.get("assertions").or(List.of(), list -> list.list(edge -> edge.checked(UsageJson::readAssertion))),
                json.get("weighting").or(Usage.USUAL.weighting(), JsonValue::number),
                json.get("bookings")
                        .or(List.of(), list -> list.list(booking -> booking.checked(UsageJson::readBooking))),
                json.get("motivations")
                        .or(
                                Usage.USUAL.motivations(),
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

    private static Usage.Booking readBooking(JsonValue json) throws FileException {
        json.allowOnly(List.of("where", "hours", "people", "activity"));
        return new Usage.Booking(
                json.get("where").text(),
                Hours.parse(json.get("hours").text()),
                json.get("people").integer(),
                json.get("activity").keyword(Activity.class));
    }

    private static Usage.Motivation readMotivation(JsonValue json) throws FileException {
        json.allowOnly(List.of("activity", "hours", "share"));
        return new Usage.Motivation(
                json.get("activity").keyword(Activity.class),
                Hours.parse(json.get("hours").text()),
                json.get("share").number());
    }
}
