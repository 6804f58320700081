package dev.enfilade.plan.settings;

/** A file of furniture classes and layout plans. A plan keeps the text of those that it uses, so that it opens whole anywhere. */
public record FurnitureLibrary(String file, String text) {}
