import { movies, type SiteMovie } from "virtual:exitframe/site";
import { type JSX, render } from "preact";
import { MovieView } from "./movie-view.tsx";
import "./gallery.css";

const OWN_PAGES: Readonly<Record<string, string>> = { "handheld-simon": "handheld.html" };

function Card({ movie }: { readonly movie: SiteMovie }): JSX.Element {
  return (
    <li class="card">
      <MovieView load={movie.load} stillAt={400} />
      <h3>
        <a href={OWN_PAGES[movie.name] ?? `play.html?movie=${movie.name}`}>{movie.title}</a>
      </h3>
      <p>{movie.description}</p>
      <a class="study" href={`study.html?movie=${movie.name}`} aria-label={`Study ${movie.title}`}>
        Study
      </a>
    </li>
  );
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
      <h2>More movies</h2>
      <ul class="cards">{movies.map((movie) => movie !== simon && <Card key={movie.name} movie={movie} />)}</ul>
    </main>
  );
}

render(<Gallery />, document.body);
