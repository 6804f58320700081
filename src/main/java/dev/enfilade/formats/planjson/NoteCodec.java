package dev.enfilade.formats.planjson;

import static dev.enfilade.formats.planjson.JsonType.POINT;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Note;

/** Writes and reads notes. */
final class NoteCodec extends PlacedCodec<Note> {
    private static final JsonFields<Note> FIELDS = JsonFields.withDefaults(new Note("", 0, "", Point.ORIGIN, null))
            .optional("leader", POINT, Note::leader, Note::withLeader);

    NoteCodec() {
        super(Note.class, "notes", ElementShape.point(Note::at, Note::withAt), FIELDS);
    }
}
