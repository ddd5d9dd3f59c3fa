ojanen = Ojasen elämä
    .full-name = Kaarle Ojanen
    .born = 1918
    .died = 2009
