<h1>Tileturn</h1>
