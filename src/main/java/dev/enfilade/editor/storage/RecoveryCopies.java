package dev.enfilade.editor.storage;

import dev.enfilade.formats.Formats;
import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Json;
import dev.enfilade.plan.Plan;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Copies of unsaved work. Each running editor has a folder of its own, and holds a lock there that the system lets go
 * of however the editor ends; a folder whose lock is free was therefore left by a crash. Confined to one thread.
 */
final class RecoveryCopies {
    private static final String PLAN = "plan.enfilade";
    private static final String ORIGIN = "origin.txt";
    private static final String LOCK = "lock";
    /** On some systems, closing any channel to a file lets go of all this program's locks on it. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    /** Work that was never saved, with the file that it was an edit of and the stamp that file then had. */
    record Draft(Path folder, Plan plan, @Nullable Path origin, String stamp, Instant kept) {
        String name() {
            return origin == null ? plan.title() : String.valueOf(origin.getFileName());
        }
    }

    private final Path root;
    private final Path own;
    private @Nullable FileChannel lock;

    RecoveryCopies(Path root) {
        this.root = root;
        this.own = root.resolve(UUID.randomUUID().toString());
    }

    void keep(Plan plan, Optional<Path> origin, String stamp) throws FileException {
        try {
            Files.createDirectories(own);
            if (lock == null) {
                HELD.add(own);
                lock = FileChannel.open(own.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                lock.lock();
            }
        } catch (IOException e) {
            throw FileException.of(own, "written", e);
        }
        Formats.WRITER.write(
                own.resolve(ORIGIN),
                stamp + "\n"
                        + origin.map(file -> file.toAbsolutePath().toString()).orElse(""));
        Formats.WRITER.write(own.resolve(PLAN), PlanFile.write(plan));
    }

    /** Forgets this editor's own copy. */
    void clear() throws FileException {
        try {
            Files.deleteIfExists(own.resolve(PLAN));
            if (lock != null) {
                lock.close();
            }
            lock = null;
        } catch (IOException e) {
            throw FileException.of(own, "removed", e);
        }
        discard(own);
    }

    /** The copies that crashes have left, newest first. One that cannot be read is told of, and left where it is. */
    List<Draft> orphans(Consumer<String> unreadable) {
        try (Stream<Path> folders = Files.list(root)) {
            return folders.filter(folder -> !HELD.contains(folder))
                    .flatMap(folder -> orphan(folder, unreadable).stream())
                    .sorted(Comparator.comparing(Draft::kept).reversed())
                    .toList();
        } catch (IOException e) {
            return List.of();
        }
    }

    private static Optional<Draft> orphan(Path folder, Consumer<String> unreadable) {
        try (FileChannel channel = FileChannel.open(folder.resolve(LOCK), StandardOpenOption.WRITE)) {
            Instant kept = Files.getLastModifiedTime(folder.resolve(PLAN)).toInstant();
            String note = Files.readString(folder.resolve(ORIGIN));
            String origin = note.substring(note.indexOf('\n') + 1);
            return channel.tryLock() == null
                    ? Optional.empty()
                    : Optional.of(new Draft(
                            folder,
                            PlanFile.read(Json.read(folder.resolve(PLAN))),
                            origin.isEmpty() ? null : Path.of(origin),
                            note.lines().findFirst().orElse(""),
                            kept));
        } catch (FileException e) {
            unreadable.accept(String.valueOf(e.getMessage()));
            return Optional.empty();
        } catch (IOException | InvalidPathException | OverlappingFileLockException e) {
            return Optional.empty();
        }
    }

    static void discard(Path folder) throws FileException {
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            for (Path file : files.toList()) {
                Files.deleteIfExists(file);
            }
            Files.deleteIfExists(folder);
        } catch (IOException e) {
            throw FileException.of(folder, "removed", e);
        }
    }
}
