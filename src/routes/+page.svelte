<h1>Aloft</h1>
