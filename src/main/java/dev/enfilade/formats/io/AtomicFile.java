package dev.enfilade.formats.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.IOSupplier;

/**
 * Writes a file whole or not at all: beside the target first, then moved over it. It does not ask what the file held, so a file that
 * the user names is written through {@code GuardedWriter}.
 */
public final class AtomicFile {
    /** With a pause that doubles from 10 ms, these take two and a half seconds. */
    private static final int RETRIES = 8;

    private AtomicFile() {}

    public static void replace(Path file, String text) throws FileException {
        replace(file, text.getBytes(UTF_8));
    }

    public static void replace(Path file, byte[] bytes) throws FileException {
        refuseFolder(file);
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A pipe or a device must not be replaced by a file.
                Files.write(file, bytes);
            } else {
                moveOver(Files.exists(file) ? file.toRealPath() : file.toAbsolutePath(), bytes);
            }
        } catch (IOException e) {
            throw FileException.of(file, "written", e);
        }
    }

    /** What writing a file would replace, under its real name if it is a link; empty if nothing. */
    public static Optional<InputFile> current(Path file) throws FileException {
        refuseFolder(file);
        try {
            return Files.isRegularFile(file)
                    ? Optional.of(patiently(() -> beginning(file.toRealPath())))
                    : Optional.empty();
        } catch (IOException e) {
            throw FileException.of(file, "written", e);
        }
    }

    private static void refuseFolder(Path file) throws FileException {
        if (Files.isDirectory(file)) {
            throw new FileException(file, "cannot be written: it is a folder");
        }
    }

    private static InputFile beginning(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new InputFile(file, in.readNBytes(Limits.FILE_BYTES.most()));
        }
    }

    private static void moveOver(Path target, byte[] bytes) throws IOException {
        if (Files.exists(target) && !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
        Path draft = target.resolveSibling(
                ".enfilade-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (Files.exists(target)) {
                    copyAccess(target, draft);
                }
                ByteBuffer buffer = ByteBuffer.wrap(bytes);
                while (buffer.hasRemaining()) {
                    channel.write(buffer);
                }
                channel.force(true);
            }
            patiently(() -> Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE));
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Gives a draft the permissions, the group and the owner of the file that it will replace. */
    private static void copyAccess(Path target, Path draft) throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (posix != null) {
            PosixFileAttributes old = Files.readAttributes(target, PosixFileAttributes.class);
            ifAllowed(() -> posix.setGroup(old.group()));
            posix.setPermissions(old.permissions());
        }
        AclFileAttributeView list = Files.getFileAttributeView(draft, AclFileAttributeView.class);
        if (list != null) {
            ifAllowed(() -> list.setAcl(Files.getFileAttributeView(target, AclFileAttributeView.class)
                    .getAcl()));
        }
        ifAllowed(() -> Files.setOwner(draft, Files.getOwner(target)));
    }

    private static void ifAllowed(IORunnable change) {
        try {
            change.run();
        } catch (IOException | UnsupportedOperationException e) {
            // Only an administrator may give a file away, and some disks know no owners. The save matters more.
        }
    }

    /** Tries again for a while, since on Windows a virus scanner or a synchronising program locks the file that it reads. */
    static <T> T patiently(IOSupplier<T> step) throws IOException {
        for (int retry = 0; ; retry++) {
            try {
                return step.get();
            } catch (FileSystemException e) {
                if (retry == RETRIES || e instanceof NoSuchFileException) {
                    throw e;
                }
            }
            try {
                Thread.sleep(10L << retry);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("another program is using it");
            }
        }
    }

    /** Makes a folder, and those above it, unless it is there. */
    public static void makeFolder(Path folder) throws FileException {
        if (Files.isRegularFile(folder)) {
            throw new FileException(
                    folder, "is a file, where a folder is to be written. Move it, or choose another name");
        }
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw FileException.of(folder, "written", e);
        }
    }
}
