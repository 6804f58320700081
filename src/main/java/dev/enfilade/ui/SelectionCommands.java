package dev.enfilade.ui;

import dev.enfilade.editor.Arranging;
import dev.enfilade.editor.Clipping;
import dev.enfilade.editor.Document;
import dev.enfilade.editor.Pointer;
import dev.enfilade.editor.RoomEdits;
import dev.enfilade.editor.Tool;
import dev.enfilade.plan.Room;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.Clipboard;

/** The commands on the selection, for the menu bar and for the canvas's own menu. */
final class SelectionCommands {
    private record Command(String name, String keys, BooleanSupplier applies, Runnable action) {}

    private final EditorWindow window;
    private final Document document;
    private final List<Command> clipping;
    private final List<Command> arranging;

    SelectionCommands(EditorWindow window) {
        this.window = window;
        this.document = window.workspace().document();
        BooleanSupplier placed = () -> !document.selectedPlaced().isEmpty();
        clipping = List.of(
                new Command("Cut", "Shortcut+X", placed, () -> Widgets.copy(Clipping.cut(document))),
                new Command("Copy", "Shortcut+C", placed, () -> Widgets.copy(Clipping.copy(document))),
                new Command("Duplicate", "Shortcut+D", placed, () -> Clipping.duplicate(document)),
                new Command("Rename", "F2", () -> document.selection().isPresent(), window::rename),
                new Command("Delete", "", () -> !document.selected().isEmpty(), () -> Arranging.delete(document)));
        arranging = List.of(
                new Command("Merge rooms", "Shortcut+J", placed, () -> RoomEdits.merge(document)),
                new Command("Rotate left", "Shortcut+Shift+T", placed, () -> Arranging.rotate(document, 90)),
                new Command("Rotate right", "Shortcut+T", placed, () -> Arranging.rotate(document, -90)),
                new Command("Flip left to right", "Shortcut+Shift+H", placed, () -> Arranging.flip(document, true)),
                new Command("Flip top to bottom", "Shortcut+Shift+U", placed, () -> Arranging.flip(document, false)),
                new Command("Hide", "", placed, () -> {
                    Arranging.hide(document, document.selectedIds(), true);
                    document.select("");
                }),
                new Command("Lock", "", placed, () -> Arranging.lock(document, document.selectedIds(), true)));
    }

    List<MenuItem> editItems() {
        List<MenuItem> items = new ArrayList<>(following(clipping));
        items.addAll(
                2,
                List.of(
                        item(
                                "Paste",
                                "Shortcut+V",
                                () -> paste(window.state()
                                        .pointer
                                        .get()
                                        .map(at -> new Pointer(
                                                at, window.state().viewport.get(), false, false)))),
                        item("Paste in place", "Shortcut+Shift+V", () -> paste(Optional.empty()))));
        items.addAll(List.of(
                new SeparatorMenuItem(), item("Select all", "Shortcut+A", () -> Arranging.selectAll(document))));
        return items;
    }

    List<MenuItem> arrangeItems() {
        List<MenuItem> items = new ArrayList<>(following(arranging));
        items.add(5, new SeparatorMenuItem());
        items.add(item(
                "Show everything",
                "",
                () -> Arranging.hide(document, document.plan().drafting().hidden(), false)));
        items.add(item(
                "Unlock everything",
                "",
                () -> Arranging.lock(document, document.plan().drafting().locked(), false)));
        return items;
    }

    /** Those that apply now. Their keys are the menu bar's, and would fire twice if they were given here too. */
    List<MenuItem> forContext(Optional<Pointer> pointer) {
        List<MenuItem> items = new ArrayList<>(applying(clipping));
        items.add(Math.min(2, items.size()), item("Paste", "", () -> paste(pointer)));
        boolean mergeable = document.selectedPlaced().stream()
                        .filter(Room.class::isInstance)
                        .limit(2)
                        .count()
                == 2;
        items.addAll(applying(arranging.subList(0, mergeable ? 1 : 0)));
        if (!document.selectedPlaced().isEmpty()) {
            items.add(new Menu(
                    "Arrange",
                    null,
                    applying(arranging.subList(1, arranging.size())).toArray(MenuItem[]::new)));
        } else {
            items.addAll(List.of(
                    item("Select all", "", () -> Arranging.selectAll(document)),
                    item("Zoom to fit", "", window.canvas()::fit)));
        }
        return items;
    }

    private List<MenuItem> applying(List<Command> commands) {
        return commands.stream()
                .filter(command -> command.applies.getAsBoolean())
                .map(command -> item(command.name, "", command.action))
                .toList();
    }

    private List<MenuItem> following(List<Command> commands) {
        return commands.stream()
                .map(command -> {
                    MenuItem item = item(command.name, command.keys, command.action);
                    Widgets.follow(document, () -> item.setDisable(!command.applies.getAsBoolean()));
                    return item;
                })
                .toList();
    }

    private void paste(Optional<Pointer> pointer) {
        Clipping.paste(
                document,
                Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), ""),
                pointer);
        window.state().pick(Tool.SELECT);
        if (!document.selectionBox().isEmpty()) {
            window.state().reveal(document.selectionBox().centre());
        }
    }

    private MenuItem item(String text, String keys, Runnable action) {
        return Widgets.item(text, keys, () -> window.perform(action));
    }
}
