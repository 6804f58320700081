package dev.enfilade.editor.document;

/** Something that the designer may choose to have done, such as a button of a notice or an item of a menu. */
public record Offer(String name, Runnable action) {}
