import { movies, type SiteMovie } from "virtual:exitframe/site";
import { type JSX, render } from "preact";
import { DirectorDrop } from "./drop.tsx";
import { MovieView, type Still } from "./movie-view.tsx";
import "./gallery.css";

const OWN_PAGES: Readonly<Record<string, string>> = { "handheld-simon": "handheld.html" };

const AT_REST: Still = { at: 400 };
const IN_PLAY: Still = { at: 2000, inputs: [{ t: 0, kind: "key", key: "space" }] };

function Card({ movie }: { readonly movie: SiteMovie }): JSX.Element {
  return (
    <li class="card">
      <MovieView load={movie.load} still={isRuleGame(movie) ? IN_PLAY : AT_REST} />
      <h3>
        <a href={OWN_PAGES[movie.name] ?? `play.html?movie=${movie.name}`}>{movie.title}</a>
      </h3>
      <p>{movie.description}</p>
      <div class="links">
        <a href={`study.html?movie=${movie.name}`} aria-label={`Study ${movie.title}`}>
          Study
        </a>
        {isRuleGame(movie) && (
          <a href={`rules.html?example=${encodeURIComponent(movie.title)}`} aria-label={`Edit ${movie.title}`}>
            Edit
          </a>
        )}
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

function isRuleGame({ name }: SiteMovie): boolean {
  return name.endsWith(".js");
}

function Gallery(): JSX.Element {
  const simon = movies.find(({ name }) => name === "simon") as SiteMovie;
  return (
    <main>
      <section class="hero">
        <header>
          <h1>exitframe</h1>
          <p>Director's score, cast and behaviours, on the web.</p>
        </header>
        <MovieView load={simon.load} options={{ keys: "page" }} />
        <div class="about">
          <h2>{simon.title}</h2>
          <p>{simon.description}</p>
          <a class="button" href="study.html?movie=simon">
            Study how it works
          </a>
        </div>
      </section>
      <h2>Open a Director movie</h2>
      <DirectorDrop />
      <h2>More movies</h2>
      <Cards movies={movies.filter((movie) => movie !== simon && !isRuleGame(movie))} />
      <h2>Rule games</h2>
      <p>
        Each is a page of cellular-automaton rules, in the format of ABA Games' consomaton-game-lib.{" "}
        <a href="rules.html">Write your own</a>, or open a published link there.
      </p>
      <Cards movies={movies.filter(isRuleGame)} />
    </main>
  );
}

render(<Gallery />, document.body);
