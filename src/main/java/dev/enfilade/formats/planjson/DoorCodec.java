package dev.enfilade.formats.planjson;

import static dev.enfilade.formats.planjson.JsonType.BOOLEAN;
import static dev.enfilade.formats.planjson.JsonType.NUMBER;
import static dev.enfilade.formats.planjson.JsonType.TEXT;
import static dev.enfilade.formats.planjson.JsonType.keyword;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.parts.DoorAccess;
import dev.enfilade.plan.parts.DoorSwing;
import dev.enfilade.plan.parts.DoorText;

/** Writes and reads doors. */
final class DoorCodec extends PlacedCodec<Door> {
    private static final JsonFields<DoorSwing> SWING = JsonFields.withDefaults(new DoorSwing(0, DoorSwing.Hinge.LEFT))
            .always("hinge", keyword(DoorSwing.Hinge.class), DoorSwing::hinge, DoorSwing::withHinge)
            .required("opensTowards", NUMBER, DoorSwing::towards, DoorSwing::withTowards);

    static final JsonFields<DoorText> DOOR_TEXT = JsonFields.withDefaults(DoorText.NONE)
            .optional("text", TEXT, DoorText::description, DoorText::withDescription)
            .optional("aliases", TEXT.list(), DoorText::aliases, DoorText::withAliases);

    private static final JsonFields<DoorAccess> ACCESS = JsonFields.withDefaults(DoorAccess.ANY)
            .reference("key", DoorAccess::key, DoorAccess::withKey)
            .optional("onlyTowards", NUMBER, DoorAccess::onlyTowards, DoorAccess::withOnlyTowards)
            .optional("private", BOOLEAN, DoorAccess::isPrivate, DoorAccess::withIsPrivate)
            .optional("secret", BOOLEAN, DoorAccess::secret, DoorAccess::withSecret);

    private static final JsonFields<Door> FIELDS = JsonFields.withDefaults(
                    new Door("", 0, "", Point.ORIGIN, Door.USUAL_WIDTH, Door.State.CLOSED))
            .always("state", keyword(Door.State.class), Door::state, Door::withState)
            .always("width", NUMBER, Door::width, Door::withWidth)
            .inlineOptional(SWING, Door::swing, Door::withSwing)
            .inline(DOOR_TEXT, Door::doorText, Door::withDoorText)
            .inline(ACCESS, Door::access, Door::withAccess);

    DoorCodec() {
        super(Door.class, "doors", ElementShape.point(Door::at, Door::withAt), FIELDS);
    }
}
