package dev.enfilade.plan.settings;

import io.soabase.recordbuilder.core.RecordBuilder;

/** A file of furniture classes and layout plans. A plan keeps the text of those that it uses, so that it opens whole anywhere. */
@RecordBuilder
public record FurnitureLibrary(String file, String text) implements FurnitureLibraryBuilder.With {}
