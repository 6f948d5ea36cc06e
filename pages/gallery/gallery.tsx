import { movies, type SiteMovie } from "virtual:exitframe/site";
import { type JSX, render } from "preact";
import { controlsOf, isRuleGame, pagesOf } from "./catalogue.ts";
import { DirectorDrop } from "./drop.tsx";
import { MovieView, type Still } from "./movie-view.tsx";
import { Shelf } from "./shelf-view.tsx";
import "./gallery.css";

const AT_REST: Still = { at: 400 };
const IN_PLAY: Still = { at: 2000, inputs: [{ t: 0, kind: "key", key: "space" }] };
/** Two cards are face up. */
const PAIRS: Still = { at: 400, inputs: [6, 11].map((sprite) => ({ t: 100, kind: "click", sprite })) };
const LAMP_LIT: Still = { ...IN_PLAY, at: 900 };

function stillOf(movie: SiteMovie): Still {
  return isRuleGame(movie) ? IN_PLAY : ({ pairs: PAIRS, "simon-lingo": LAMP_LIT }[movie.name] ?? AT_REST);
}

function named(wanted: string): SiteMovie {
  return movies.find(({ name }) => name === wanted) as SiteMovie;
}

function Card({ movie }: { readonly movie: SiteMovie }): JSX.Element {
  return (
    <li class="card">
      <MovieView load={movie.load} still={stillOf(movie)} />
      <h3>
        <a href={pagesOf(movie).Play}>{movie.title}</a>
      </h3>
      <p>{movie.description}</p>
      <div class="links">
        {Object.entries(pagesOf(movie)).map(([text, address]) => (
          <a key={text} href={address} aria-label={`${text} ${movie.title}`}>
            {text}
          </a>
        ))}
      </div>
    </li>
  );
}

function Cards({ movies }: { readonly movies: readonly SiteMovie[] }): JSX.Element {
  return (
    <ul class="cards">
      {movies.map((movie) => (
        <Card key={movie.name} movie={movie} />
      ))}
    </ul>
  );
}

function HandheldFeature({ movie }: { readonly movie: SiteMovie }): JSX.Element {
  const { Play, Study } = pagesOf(movie);
  return (
    <section class="feature">
      <a href={Play} aria-label={movie.title}>
        <MovieView load={movie.load} still={LAMP_LIT} />
      </a>
      <div>
        <h2>{movie.title}</h2>
        <p>{movie.description}</p>
        <a class="button primary" href={Play}>
          Play the handheld
        </a>
        <a class="button" href={Study} aria-label={`Study ${movie.title}`}>
          Study
        </a>
      </div>
    </section>
  );
}

function Gallery(): JSX.Element {
  const [simon, handheld] = [named("simon"), named("handheld-simon")];
  const ruleGames = movies.filter(isRuleGame);
  const others = movies.filter((movie) => ![simon, handheld, named("build-simon"), ...ruleGames].includes(movie));
  return (
    <main>
      <section class="hero">
        <header>
          <h1>exitframe</h1>
          <p>Classic Director games. Play them, then see how they work.</p>
        </header>
        <MovieView load={simon.load} options={{ keys: "page" }} />
        <div class="about">
          <h2>{simon.title}</h2>
          <p>{simon.description}</p>
          <a class="button" href="study.html?movie=simon">
            Study how it works
          </a>
          <p class="lessons">
            <a href="#games">More games</a> are below, or <a href="#open">open a Director movie</a> of your own.
          </p>
        </div>
      </section>
      <Shelf />
      <HandheldFeature movie={handheld} />
      <h2 id="games">Games in Lingo</h2>
      <p>
        Each has a lesson under Study. Port shows its Lingo beside the same game in TypeScript. Or{" "}
        <a href="study.html?movie=build-simon">build Simon yourself</a>, from an empty movie.
      </p>
      <Cards movies={others} />
      <h2>Rule games</h2>
      <p>
        {controlsOf(ruleGames[0] as SiteMovie)} Each is a page of cellular-automaton rules, in the format of ABA Games'
        consomaton-game-lib. <a href="rules.html?new">Write your own</a> with the <a href="tutorial.html">tutorial</a>,
        or open your drafts and published links in the <a href="rules.html">editor</a>.
      </p>
      <Cards movies={ruleGames} />
      <h2 id="open">Open a Director movie</h2>
      <DirectorDrop />
    </main>
  );
}

// A link of consomaton-game-lib's leads to its index.html, which here is the gallery.
if (/[?#&;]d=/.test(location.href)) location.replace(`rules.html${location.search}${location.hash}`);
else render(<Gallery />, document.body);
