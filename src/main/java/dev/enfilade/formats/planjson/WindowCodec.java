package dev.enfilade.formats.planjson;

import static dev.enfilade.formats.planjson.JsonType.NUMBER;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Window;

/** Writes and reads windows. */
final class WindowCodec extends PlacedCodec<Window> {
    private static final JsonFields<Window> FIELDS = JsonFields.withDefaults(
                    new Window("", 0, Point.ORIGIN, Window.USUAL_WIDTH))
            .always("width", NUMBER, Window::width, Window::withWidth)
            .always("sill", NUMBER, Window::sill, Window::withSill)
            .always("height", NUMBER, Window::height, Window::withHeight)
            .inline(DoorCodec.DOOR_TEXT, Window::text, Window::withText);

    WindowCodec() {
        super(Window.class, "windows", ElementShape.point(Window::at, Window::withAt), FIELDS);
    }
}
