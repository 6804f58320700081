package dev.enfilade.formats.conceptnet;

import dev.enfilade.formats.io.Decimals;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.UnicodeText;
import dev.enfilade.incremental.Work;
import dev.enfilade.people.knowledge.ConceptNetCorpus;
import dev.enfilade.people.knowledge.KnowledgeBase;
import dev.enfilade.people.knowledge.TermMapping;
import dev.enfilade.people.knowledge.WordVectors;
import dev.enfilade.plan.usage.Assertion;
import dev.enfilade.text.Counting;
import dev.enfilade.text.RefusalException;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Streams ConceptNet dumps and word vectors, gzipped or not, and keeps only what is needed of them. */
public final class KnowledgeFiles {
    private static final int LINES_BETWEEN_REPORTS = 20_000;

    /** Besides the corpus's own words, so many of the first in a file of vectors are kept, for labels to be looked up in. */
    private static final int COMMON_WORDS = 20_000;

    private final Work work;
    private final BiConsumer<Path, Double> progress;

    /**
     * A reader that can be called off.
     *
     * @param progress is told what share of a file has been read
     */
    public KnowledgeFiles(Work work, BiConsumer<Path, Double> progress) {
        this.work = work;
        this.progress = progress;
    }

    /** The knowledge of some dumps, or of the starter corpus if there are none. */
    public KnowledgeBase read(List<Path> dumps, Optional<Path> vectors) throws FileException {
        if (dumps.isEmpty() && vectors.isEmpty()) {
            return KnowledgeBase.starter();
        }
        List<Assertion> assertions = new ArrayList<>();
        for (Path dump : dumps) {
            int before = assertions.size();
            EdgeRows rows = new EdgeRows();
            eachLine(dump, line -> rows.read(line).ifPresent(assertions::add));
            if (assertions.size() == before) {
                throw new FileException(dump, "has no English AtLocation or UsedFor edge");
            }
        }
        ConceptNetCorpus corpus = dumps.isEmpty() ? ConceptNetCorpus.starter() : new ConceptNetCorpus(assertions);
        return new KnowledgeBase(corpus, vectors.isPresent() ? vectors(vectors.get(), corpus) : WordVectors.NONE);
    }

    /** GloVe's format, or Numberbatch's, which begins with its size and may put a language before each term. */
    WordVectors vectors(Path file, ConceptNetCorpus corpus) throws FileException {
        Set<String> wanted = new HashSet<>(corpus.vocabulary());
        wanted.addAll(ConceptNetCorpus.starter().vocabulary());
        TermMapping.deeds().forEach(wanted::add);
        Map<String, float[]> vectors = new LinkedHashMap<>();
        Set<String> exact = new HashSet<>();
        eachLine(file, written -> {
            String line = written.replace('\t', ' ').replace('\u00A0', ' ').strip();
            int space = line.indexOf(' ');
            if (space < 0 && !line.isEmpty()) {
                throw new RefusalException("it should be a word and its numbers, between spaces");
            }
            String given = space < 0 ? "" : line.substring(0, space).toLowerCase(Locale.ROOT);
            boolean plain = given.matches("(/c/en/)?[a-z_]+");
            String term = plain ? given.replace("/c/en/", "").replace('_', ' ') : "";
            if (plain && (vectors.size() < COMMON_WORDS || wanted.contains(term) || vectors.containsKey(term))) {
                float[] vector = numbers(
                        line.substring(space + 1),
                        vectors.values().stream().findFirst().map(first -> first.length));
                // A word with a capital stands in only while there is none without.
                if (line.startsWith(given) ? exact.add(term) : !vectors.containsKey(term)) {
                    vectors.put(term, vector);
                }
            }
        });
        if (vectors.size() < 2) {
            throw new FileException(file, "has no vectors of English words, in GloVe's or Numberbatch's text format");
        }
        return new WordVectors(vectors);
    }

    private static float[] numbers(String text, Optional<Integer> length) {
        List<String> figures = List.of(text.strip().split(" +"));
        if (figures.size() != length.orElse(figures.size())) {
            throw new RefusalException("it has " + Counting.of(figures.size(), "number")
                    + ", where the lines before have " + length.orElseThrow());
        }
        float[] vector = new float[figures.size()];
        for (int i = 0; i < vector.length; i++) {
            vector[i] = (float) Decimals.value(figures.get(i));
            if (!Float.isFinite(vector[i])) {
                throw new RefusalException("“" + Decimals.shortened(figures.get(i)) + "” is not a number");
            }
        }
        return vector;
    }

    private void eachLine(Path file, Consumer<String> reader) throws FileException {
        long count = 0;
        try (SeekableByteChannel channel = Files.newByteChannel(file);
                BufferedReader lines =
                        new BufferedReader(UnicodeText.reader(unzipped(Channels.newInputStream(channel))))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (++count % LINES_BETWEEN_REPORTS == 0) {
                    work.checkpoint();
                    progress.accept(file, channel.position() / (double) channel.size());
                }
                reader.accept(line);
            }
        } catch (CharacterCodingException e) {
            throw new FileException(file, "is not UTF-8 text. Save it again as UTF-8", e);
        } catch (EOFException | ZipException e) {
            throw new FileException(file, "is a gzip file that is damaged or cut short", e);
        } catch (IOException e) {
            throw FileException.of(file, "read", e);
        } catch (RefusalException e) {
            throw new FileException(file, "line " + count + ": " + e.getMessage(), e);
        }
    }

    private static InputStream unzipped(InputStream raw) throws IOException {
        InputStream in = new BufferedInputStream(raw, 1 << 16);
        in.mark(2);
        boolean gzipped = in.read() == 0x1f && in.read() == 0x8b;
        in.reset();
        return gzipped ? new GZIPInputStream(in, 1 << 16) : in;
    }
}
